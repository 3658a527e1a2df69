package org.arkush.paperwar.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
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
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Sheet;
import org.arkush.paperwar.PaperWar;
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
                .withQuestionsIn(PaperWar.class, Muster.class);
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
                terms.isStandard(PaperWar.HITS_TO_DESTROY) && !terms.isAmended(PaperWar.HARMS)
                        ? "paper-war.rules.one-dot"
                        : "paper-war.rules.one-dot.mostly"));
        if (terms.isStandard(PaperWar.EARNS_ANOTHER) && terms.isStandard(PaperWar.SHOTS_IN_TURN)) {
            lines.add(Text.of("paper-war.rules.again." + terms.get(PaperWar.AGAIN)));
        }
        if (terms.isStandard(PaperWar.OUTCOME)) {
            lines.add(Text.of("paper-war.rules.outcome"));
        }
        return lines;
    }

    @Override
    public WarState start(Table table) {
        return new WarState(
                Muster.EMPTY,
                List.of(),
                List.of(),
                new WarState.Turn(table.first(), 1, table.get(PaperWar.DOT), List.of()));
    }

    @Override
    public Step<WarState> play(WarState war, Seat seat, Move move, Table table) {
        if (war.muster().isDone() && move.verb().equals(FIRE)) {
            Point drawn = Sheet.readOwnPoint(move.words(), seat);
            return Step.to(war, new Move(FIRE, drawn.toString()), PaperWar.takeShot(seat, drawn));
        }
        Step<Muster> step = war.muster().play(armyOf(seat, table), move, table);
        Action begin =
                new Action.Change<>(WarState.class, (ready, now) -> Fighting.startTurn(ready, ready.shooter(), now));
        return new Step<>(
                war.withMuster(step.state()),
                step.state().isDone() ? Immutables.plus(step.then(), begin) : step.then());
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
        return new WarView(
                viewer, war.withMuster(war.muster().seenBy(viewer)), war.turn().dotSize());
    }

    @Override
    public Scene draw(WarView view, Terms terms) {
        return new WarScene(view, terms).draw();
    }

    static Army armyOf(Seat side, Terms terms) {
        return new Army(side, terms.ask(PaperWar.UNITS, side), ArmyOptions.freeKinds(terms));
    }
}
