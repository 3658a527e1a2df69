package org.arkush.paperwar.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Game;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Turns;
import org.arkush.api.Viewer;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Sheet;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.WarView;
import org.pf4j.Extension;

/** The moves of paper war. */
@Extension
public final class PaperWarGame implements Game<WarState, WarView> {
    public static final int WIDEST_DOT = 40;

    static final String FIRE = "fire";

    @Override
    public GameInfo info() {
        Stream<Option<?>> options = Stream.concat(
                ArmyOptions.options(), Stream.of(PaperWar.DOT, Sheet.SHAKE, PaperWar.SHOTS, PaperWar.AGAIN));
        return GameInfo.of(PaperWar.ID, List.of(FIRE, Muster.PLACE, Muster.ERASE, Muster.READY))
                .withEachSeatsOwn(options.toArray(Option<?>[]::new))
                .withCategory(GameCategory.DRAWING)
                .withAge(6)
                .withMinutes(15)
                .featured()
                .withQuestionsIn(PaperWar.class, Muster.class);
    }

    @Override
    public void check(Terms terms) {
        for (Seat side : terms.seats()) {
            Army army = ArmyOptions.armyOf(side, terms);
            OwnUnits.check(army, terms);
            army.check();
        }
    }

    @Override
    public List<Text> explain(Terms terms) {
        return new RulesExplanation(terms).sentences();
    }

    /** Gives a wider dot, if it can be widened. An extra shot would leave an equal opponent no chance. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        double dot = terms.get(PaperWar.DOT);
        if (dot < WIDEST_DOT) {
            start.assuming(PaperWar.DOT_SIZE).give(PaperWar.DOT, Math.min(WIDEST_DOT, dot + start.bySize(2, 5, 10)));
        }
    }

    @Override
    public void publish(Facts<WarState, WarView> facts) {
        WarFacts.publish(facts);
    }

    @Override
    public WarState start(Table table) {
        return new WarState(
                Muster.EMPTY, List.of(), List.of(), Turns.start(table), 1, table.get(PaperWar.DOT, table.first()));
    }

    @Override
    public Step<WarState> play(WarState war, Seat seat, Move move, Table table) {
        if (war.muster().isDone() && move.verb().equals(FIRE)) {
            Point drawn = Sheet.readOwnPoint(move.words(), seat);
            return Step.to(war, new Move(FIRE, drawn.toString()), PaperWar.takeShot(seat, drawn));
        }
        Step<Muster> step = war.muster().play(war.armyOf(seat, table), move, table);
        Action begin = new Action.Change<>(WarState.class, (ready, now) -> Combat.startTurn(ready, ready.turns(), now));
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
        return new WarView(viewer, war.withMuster(war.muster().seenBy(viewer)), war.dotSize());
    }

    @Override
    public Scene draw(WarView view, Terms terms) {
        return new WarScene(view, terms).draw();
    }
}
