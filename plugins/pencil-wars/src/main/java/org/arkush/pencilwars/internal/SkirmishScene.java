package org.arkush.pencilwars.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.SkirmishView;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** Draws one viewer's view of a match. */
final class SkirmishScene {
    /** The countdown of quiet folds is shown when this many or fewer are left. */
    private static final int FOLDS_TO_WARN_OF = 6;

    private final Skirmish skirmish;
    private final List<Attack.Landed> lastAttacks;
    private final Viewer viewer;
    private final Terms terms;

    SkirmishScene(SkirmishView view, Terms terms) {
        this.skirmish = view.skirmish();
        this.lastAttacks = view.lastAttacks();
        this.viewer = view.viewer();
        this.terms = terms;
    }

    Scene draw() {
        return skirmish.muster().isDone() ? fight() : setUp();
    }

    private Scene setUp() {
        List<SheetMark> marks = Armies.deployed(skirmish.muster(), terms).stream()
                .flatMap(this::figure)
                .toList();
        Optional<Army> army = viewer.seat().map(seat -> Armies.toPlace(seat, terms));
        List<Text> listing = new ArrayList<>(
                coordinates(seat -> skirmish.muster().of(seat).stream().map(Placed::toString)));
        army.ifPresent(own -> listing.addAll(skirmish.muster().forTyping(own)));
        return new Scene(
                List.of(Sheet.panel(viewer, marks, List.of(), listing, Optional.empty())),
                List.of(),
                army.map(skirmish.muster()::prompts).orElse(List.of()));
    }

    private Scene fight() {
        List<SheetMark> marks = new ArrayList<>();
        skirmish.soldiers().stream()
                .filter(soldier -> !soldier.isAlive())
                .forEach(soldier -> marks.add(new SoldierMarks(soldier).remains()));
        terms.seats()
                .forEach(side -> skirmish.living(side)
                        .forEach(soldier -> marks.addAll(figure(soldier).toList())));
        // Show only the marks that the computer remembers, so that people and bots correct their aim from the same
        // ones.
        for (Attack.Landed attack : lastAttacks) {
            marks.addAll(List.of(mark(attack.drawn(), Ink.HINT), mark(attack.landed(), Ink.HIT)));
        }
        skirmish.turns().forEach(orders -> orders.attacks().forEach(attack -> marks.add(pending(attack))));
        List<Text> listing = Immutables.plus(
                coordinates(seat -> skirmish.living(seat).stream().map(soldier -> soldier.id() + " " + soldier.at())),
                whoIsWho());
        Optional<Orders> own = viewer.seat().flatMap(skirmish::ordersOf);
        SheetPanel panel = Sheet.panel(
                viewer, marks, terms.seats().stream().map(this::roster).toList(), listing, lastFold());
        return new Scene(
                List.of(panel),
                status(),
                own.map(orders -> OrderPrompts.of(orders, skirmish, terms)).orElse(List.of()));
    }

    private Stream<SheetMark> figure(Soldier soldier) {
        return new SoldierMarks(soldier).marks(viewer);
    }

    private SheetMark pending(Attack attack) {
        return mark(attack, Sheet.inkOf(attack.by().side(), viewer));
    }

    private SheetMark mark(Attack attack, Ink ink) {
        Troop troop = attack.by().troop();
        List<Shape> shapes = troop.weapon() == Troop.Weapon.CROSS
                ? Weapons.of(attack.by().side(), terms).crossAt(attack.aim())
                : attack.ink();
        return SheetMark.of(
                shapes, ink, Text.of("pencil-wars.mark." + Ordering.verbOf(troop), Sheet.roughly(attack.aim())));
    }

    private Optional<SheetPanel.Fold> lastFold() {
        List<Attack> attacks =
                skirmish.landed().stream().map(Attack.Landed::drawn).toList();
        SheetPanel.Half flap =
                Sheet.sideOf(attacks.isEmpty() ? Seat.ONE : attacks.get(0).by().side());
        return Optional.of(skirmish.folds())
                .filter(folds -> folds > 0)
                .map(folds -> new SheetPanel.Fold(
                        folds, flap, true, attacks.stream().map(this::pending).toList()));
    }

    private SheetPanel.Roster roster(Seat side) {
        List<Tally> tallies = skirmish.soldiers().stream()
                .filter(soldier -> soldier.side().equals(side))
                .map(soldier -> new Tally(
                        Text.of("pencil-wars.tally", soldier.recruit().name(), new SoldierMarks(soldier).condition()),
                        IntStream.range(0, soldier.troop().health())
                                .mapToObj(box -> new Tally.Bar(1, box >= soldier.health()))
                                .toList()))
                .toList();
        return new SheetPanel.Roster(Text.nameOf(side), Sheet.inkOf(side, viewer), tallies);
    }

    private List<Text> status() {
        List<Text> lines = new ArrayList<>();
        for (Orders orders : viewer.afterTheEnd() ? List.<Orders>of() : skirmish.turns()) {
            if (orders.mostMoves() != PencilWars.UNLIMITED) {
                lines.add(Text.of(
                        "pencil-wars.moves-left",
                        orders.mostMoves() - orders.moves().size()));
            }
            if (orders.mostAttacks() != PencilWars.UNLIMITED) {
                lines.add(Text.of("pencil-wars.attacks-left", orders.attacksLeft()));
            }
        }
        int foldsLeft = terms.get(PencilWars.PATIENCE) - skirmish.quietFolds();
        if (foldsLeft <= FOLDS_TO_WARN_OF && (foldsLeft == 0 || !viewer.afterTheEnd())) {
            lines.add(Text.of("pencil-wars.patience", foldsLeft).assuming(PencilWars.OUTCOME));
        }
        return lines;
    }

    /** Lists each soldier's id with its name, since the news uses names and typed moves use ids. */
    private Text whoIsWho() {
        return Text.of(
                "pencil-wars.who-is-who",
                skirmish.soldiers().stream()
                        .map(soldier -> Text.of(
                                "pencil-wars.who-is-who.one",
                                soldier.id(),
                                soldier.recruit().shortName()))
                        .distinct()
                        .toList());
    }

    private List<Text> coordinates(Function<Seat, Stream<String>> own) {
        return viewer
                .seat()
                .map(seat -> own.apply(seat).collect(joining("; ")))
                .filter(all -> !all.isEmpty())
                .map(all -> Text.of("pencil-wars.own-soldiers", all))
                .stream()
                .toList();
    }
}
