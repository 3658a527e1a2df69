package org.arkush.paperwar.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.options.Option;
import org.arkush.api.scene.Scene;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Contact;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Sheet;
import org.arkush.paperwar.Dot;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.WarView;
import org.pf4j.Extension;

/** The moves of paper war. */
@Extension
public final class PaperWarGame implements Game<WarState, WarView> {
    static final String FIRE = "fire";

    @Override
    public GameInfo info() {
        Stream<Option<?>> options =
                Stream.concat(ArmyOptions.options(), Stream.of(PaperWar.DOT, Sheet.SHAKE, PaperWar.AGAIN));
        return GameInfo.of(
                        PaperWar.ID,
                        List.of(FIRE, Muster.PLACE, Muster.ERASE, Muster.READY),
                        options.toArray(Option<?>[]::new))
                .withQuestionsIn(PaperWar.class);
    }

    @Override
    public void check(Terms terms) {
        terms.seats().forEach(seat -> armyOf(seat, terms).check());
    }

    @Override
    public List<Text> explain(Terms terms) {
        List<Token> units = terms.ask(PaperWar.UNITS, Seat.ONE);
        List<Text> counted = units.stream()
                .distinct()
                .map(kind -> Text.of("paper-war.rules.units", kind.name(), Collections.frequency(units, kind)))
                .toList();
        List<Text> lines = new ArrayList<>(Sheet.explain(terms));
        lines.add(
                ArmyOptions.freeKinds(terms).isEmpty()
                        ? Text.of("paper-war.rules.army", counted)
                        : Text.of("paper-war.rules.free-army", units.size()));
        lines.add(Text.of("paper-war.rules.shot", terms.get(PaperWar.DOT)));
        lines.add(Text.of(
                terms.isStandard(PaperWar.HITS_TO_DESTROY)
                        ? "paper-war.rules.one-dot"
                        : "paper-war.rules.one-dot-mostly"));
        if (terms.isStandard(PaperWar.EARNS_ANOTHER)) {
            lines.add(Text.of("paper-war.rules.again." + terms.get(PaperWar.AGAIN)));
        }
        if (terms.isStandard(PaperWar.OUTCOME)) {
            lines.add(Text.of("paper-war.rules.outcome"));
        }
        return lines;
    }

    @Override
    public WarState start(Table table) {
        return new WarState(Muster.EMPTY, List.of(), List.of(), table.first());
    }

    @Override
    public Step<WarState> play(WarState war, Seat seat, Move move, Table table) {
        if (war.muster().isDone() && move.verb().equals(FIRE)) {
            return fire(war, seat, Sheet.readOwnPoint(move.words(), seat), table);
        }
        Step<Muster> step = war.muster().play(armyOf(seat, table), move, table);
        return new Step<>(war.withMuster(step.state()), step.then());
    }

    @Override
    public Status status(WarState war, Table table) {
        if (!war.muster().isDone()) {
            return war.muster().awaiting();
        }
        return table.ask(PaperWar.OUTCOME, war).map(Status.class::cast).orElseGet(() -> Status.awaiting(war.shooter()));
    }

    @Override
    public WarView view(WarState war, Viewer viewer, Terms terms) {
        return new WarView(viewer, war.withMuster(war.muster().seenBy(viewer)));
    }

    @Override
    public Scene draw(WarView view, Terms terms) {
        return new WarScene(view, terms).draw();
    }

    static Army armyOf(Seat side, Terms terms) {
        return new Army(side, terms.ask(PaperWar.UNITS, side), ArmyOptions.freeKinds(terms));
    }

    private static Step<WarState> fire(WarState war, Seat shooter, Point drawn, Table table) {
        Point printed = Sheet.landing(table).apply(drawn);
        List<Shape> ink = List.of(new Shape.Disc(printed, table.get(PaperWar.DOT), true));
        List<Unit> touched = war.living(shooter.opponent()).stream()
                .filter(unit -> Contact.between(ink, unit.place().shapes()))
                .toList();
        Dot dot = new Dot(shooter, drawn, printed, !touched.isEmpty());

        List<Action> then = new ArrayList<>(List.of(new Move(FIRE, drawn.toString())));
        touched.forEach(unit -> then.add(report(shooter, struck(unit, table))));
        if (touched.isEmpty()) {
            then.add(Event.of("miss", shooter).told(Audience.EVERYONE, Text.of("paper-war.miss", shooter)));
        }
        if (!table.ask(PaperWar.EARNS_ANOTHER, dot)) {
            then.add(PaperWar.endTurn(shooter));
        }
        return new Step<>(
                war.after(dot)
                        .withUnits(war.units().stream()
                                .map(unit -> touched.contains(unit) ? struck(unit, table) : unit)
                                .toList()),
                then);
    }

    private static Unit struck(Unit unit, Terms terms) {
        return new Unit(
                unit.place(),
                unit.hits() + 1,
                unit.hits() + 1
                        >= terms.ask(PaperWar.HITS_TO_DESTROY, unit.place().token()));
    }

    private static Event report(Seat shooter, Unit unit) {
        String kind = unit.destroyed() ? "destroyed" : "hit";
        Token token = unit.place().token();
        return Event.of(kind, shooter)
                .with("unit", token.id())
                .told(Audience.EVERYONE, Text.of("paper-war." + kind, shooter, token.name()));
    }
}
