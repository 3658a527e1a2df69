package org.arkush.pencilwarsextras;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.Memory;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Situation;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Contact;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.pf4j.Extension;

/** Each side has a fort that heals the soldiers who stand by it, until it is razed. Its fall may lose the game. */
@Extension
public final class Fort implements HouseRule {
    static final Option<Integer> STRENGTH = Option.range("strength", 1, 30).orElse(3);
    private static final Option<Double> SIZE = Option.length("size", 10, 80).orElse(30.0);
    private static final Option<Integer> HEALING =
            Option.range("healing", 0, 10).orElse(1);
    private static final Option<Boolean> DECISIVE = Option.flag("decisive").orElse(false);

    private static final String ID = "fort";

    /** How much the computer values a decisive fort: more than any soldier, even one that threatens its own fort. */
    private static final int WORTH_IF_DECISIVE = 3;

    /** The tower of a fort of the default size. */
    private static final Shape TOWER = Shape.area(
            -8, 9, -8, -9, -4.8, -9, -4.8, -6, -1.6, -6, -1.6, -9, 1.6, -9, 1.6, -6, 4.8, -6, 4.8, -9, 8, -9, 8, 9, 2.5,
            9, 2.5, 3, -2.5, 3, -2.5, 9);

    private static final Memory<Siege> SIEGE = Memory.startingWith(Siege.NONE);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(ID, PencilWars.ID).withEachSeatsOwn(SIZE, STRENGTH, HEALING, DECISIVE);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(
                PencilWars.LANDMARKS, (seat, others, terms) -> Immutables.plus(others, token(options.get(SIZE, seat))));
        rules.react(PencilWars.FOLDED, (event, now) -> {
            Siege siege = now.recall(SIEGE).afterFold(now.state(Skirmish.class), options);
            return Immutables.plus(siege.eventsSince(now.recall(SIEGE), options), SIEGE.becomes(siege));
        });
        rules.react(PencilWars.TURN_STARTS, (event, now) -> heal(event.seat(), now, options));
        rules.adjust(
                PencilWars.SHELTERS,
                (skirmish, others, table) -> Immutables.joined(others, healingForts(skirmish, table, options)));
        rules.draw(
                (now, viewer) -> in(now.state(Skirmish.class).muster().seenBy(viewer))
                        .filter(fort ->
                                viewer.mayKnowSecretsOf(fort.side()) || !now.ask(PencilWars.STAYS_HIDDEN, fort.token()))
                        .map(fort -> mark(fort, now.recall(SIEGE).strengthOf(fort.side(), options), viewer))
                        .toList(),
                (marks, scene) -> scene.withSheetMarks(Sheet.PANEL, marks));
        if (options.get(DECISIVE, Seat.ONE) || options.get(DECISIVE, Seat.TWO)) {
            rules.adjust(
                    PencilWars.OUTCOME,
                    (skirmish, soFar, table) ->
                            byForts(skirmish, table, options).or(() -> soFar));
            rules.adjust(
                    PencilWars.LANDMARK_WORTH,
                    (landmark, worth, terms) -> worth
                            + (isFort(landmark) && options.get(DECISIVE, landmark.side()) ? WORTH_IF_DECISIVE : 0));
        }
    }

    static Stream<Placed> in(Muster muster) {
        return muster.placed().stream().filter(Fort::isFort);
    }

    static Shape groundsOf(Placed fort) {
        return new Shape.Disc(fort.at(), sizeOf(fort), false);
    }

    /** The outcome is asked before any rule reacts to the fold, so the fold's blows must be counted here too. */
    private static Optional<Status.Over> byForts(Skirmish skirmish, Table table, Options options) {
        Siege siege = table.recall(SIEGE).afterFold(skirmish, options);
        Predicate<Seat> fallen = side -> options.get(DECISIVE, side) && siege.strengthOf(side, options) == 0;
        return table.seats().stream().noneMatch(fallen)
                ? Optional.empty()
                : Optional.of(new Status.Over(table.seats().stream()
                        .filter(side ->
                                !fallen.test(side) && !skirmish.living(side).isEmpty())
                        .toList()));
    }

    private static List<Placed> healingForts(Skirmish skirmish, Table table, Options options) {
        Siege siege = table.recall(SIEGE).afterFold(skirmish, options);
        return in(skirmish.muster())
                .filter(fort -> options.get(HEALING, fort.side()) > 0 && siege.strengthOf(fort.side(), options) > 0)
                .toList();
    }

    private static List<Action> heal(Seat side, Situation now, Options options) {
        Skirmish skirmish = now.state(Skirmish.class);
        return healingForts(skirmish, now, options).stream()
                .filter(fort -> fort.side().equals(side))
                .flatMap(fort -> skirmish.living(side).stream()
                        .filter(soldier -> soldier.health() < soldier.troop().health()
                                && Contact.between(groundsOf(fort), soldier.box())))
                .flatMap(soldier -> Stream.of(
                        PencilWars.heal(soldier, options.get(HEALING, side)),
                        Event.of("healed", side)
                                .with("soldier", soldier.id())
                                .told(
                                        Audience.EVERYONE,
                                        Text.of(
                                                "fort.healed",
                                                side,
                                                soldier.recruit().name()))))
                .toList();
    }

    private static Token token(double size) {
        double scale = size / SIZE.standard();
        Shape tower = TOWER.moved(point -> new Point(point.x() * scale, point.y() * scale));
        return new Token(
                ID, Text.of("fort.token"), Box.sized(size, size), List.of(Shape.ring(0, 0, size), tower), false);
    }

    private static SheetMark mark(Placed fort, int strength, Viewer viewer) {
        Ink ink = strength > 0 ? Sheet.inkOf(fort.side(), viewer) : Ink.HINT;
        return SheetMark.of(fort.shapes(), ink, Text.of("fort.mark", strength, Sheet.roughly(fort.at())))
                .captioned(fort.at().shifted(0, 0.3 * sizeOf(fort) + 3), strength > 0 ? "♥" + strength : "×", 6);
    }

    private static boolean isFort(Placed placed) {
        return placed.token().id().equals(ID);
    }

    private static double sizeOf(Placed fort) {
        return fort.token().box().width();
    }
}
