package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.SkirmishView;
import org.pf4j.Extension;

/** The moves of pencil wars. */
@Extension
public final class PencilWarsGame implements Game<SkirmishState, SkirmishView> {
    @Override
    public GameInfo info() {
        List<String> verbs = List.of(
                Ordering.MOVE,
                Ordering.STRIKE,
                Ordering.SHOOT,
                Ordering.FOLD,
                Muster.PLACE,
                Muster.ERASE,
                Muster.READY);
        Stream<Option<?>> eachSeats = Stream.<Stream<Option<?>>>of(
                        Stream.of(Sheet.SHAKE, PencilWars.OPENING),
                        TroopOptions.options(),
                        Stream.of(OwnTroops.TROOPS, PencilWars.EXTRA_HEALTH, StickFigure.HEAD_SIZE),
                        Stream.of(Weapons.CROSS, Weapons.DASH, Weapons.GAP),
                        WoundOptions.options())
                .flatMap(options -> options);
        return GameInfo.of(PencilWars.ID, verbs, Sheet.SHAKE, PencilWars.OPENING, PencilWars.PATIENCE)
                .withEachSeatsOwn(eachSeats.toArray(Option<?>[]::new))
                .withCategory(GameCategory.DRAWING)
                .withAge(8)
                .withMinutes(25)
                .featured()
                .withQuestionsIn(PencilWars.class, Muster.class);
    }

    @Override
    public void check(Terms terms) {
        for (Seat side : terms.seats()) {
            OwnTroops.check(side, terms);
            Armies.toPlace(side, terms).check();
        }
    }

    @Override
    public Map<Option<?>, Text> unusedOptions(Terms terms) {
        return WoundOptions.ALL.stream()
                .filter(wound -> terms.seats().stream()
                        .noneMatch(side -> wound.effectOn(side, terms).lasts()))
                .collect(Collectors.toMap(WoundOptions::turns, wound -> Text.of("pencil-wars.turns-unused")));
    }

    @Override
    public List<Text> explain(Terms terms) {
        return RulesExplanation.of(terms);
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        HeadStarts.give(start, terms);
    }

    @Override
    public void publish(Facts<SkirmishState, SkirmishView> facts) {
        PencilFacts.publish(facts);
    }

    @Override
    public SkirmishState start(Table table) {
        return SkirmishState.start(Turns.start(table));
    }

    @Override
    public Step<SkirmishState> play(SkirmishState skirmish, Seat seat, Move move, Table table) {
        if (!skirmish.muster().isDone() || List.of(Muster.PLACE, Muster.READY).contains(move.verb())) {
            return setUp(skirmish, seat, move, table);
        }
        Ordering ordering = Ordering.of(seat, skirmish, table);
        if (!List.of(Ordering.FOLD, Muster.ERASE).contains(move.verb())) {
            return ordering.give(move);
        }
        if (move.verb().equals(Muster.ERASE) && move.says(Ordering.LAST)) {
            return ordering.undo();
        }
        move.requireNoDetails();
        return move.verb().equals(Muster.ERASE) ? ordering.erase() : Step.to(skirmish, PencilWars.fold(seat));
    }

    @Override
    public Status status(SkirmishState skirmish, Table table) {
        if (!skirmish.muster().isDone()) {
            return skirmish.muster().awaiting();
        }
        return skirmish.outcome()
                .map(Status.class::cast)
                .orElseGet(() -> new Status.Awaiting(skirmish.turns().stream()
                        .filter(orders -> !orders.folded())
                        .map(Orders::side)
                        .toList()));
    }

    @Override
    public SkirmishView view(SkirmishState skirmish, Viewer viewer, Terms terms) {
        List<Orders> seen = skirmish.turns().stream()
                .filter(orders ->
                        viewer.mayKnowSecretsOf(orders.side()) || !terms.ask(PencilWars.ORDERS_UNSEEN, orders.side()))
                .toList();
        List<Hand.Mark> earlier = skirmish.remembered().stream()
                .filter(attack -> viewer.sitsAt(attack.drawn().by().side()))
                .map(attack ->
                        new Hand.Mark(attack.drawn().aim(), attack.landed().aim()))
                .toList();
        Muster shown = skirmish.muster()
                .seenBy(viewer)
                .without(placed ->
                        !viewer.mayKnowSecretsOf(placed.side()) && terms.ask(PencilWars.STAYS_HIDDEN, placed.token()));
        List<Placed> shelters = Immutables.only(skirmish.shelters(), shown.placed()::contains);
        return new SkirmishView(
                viewer,
                skirmish.withMuster(shown).withOrders(seen).withShelters(shelters),
                earlier,
                skirmish.remembered(),
                shelters);
    }

    @Override
    public Scene draw(SkirmishView view, Terms terms) {
        return new SkirmishScene(view, terms).draw();
    }

    private static Step<SkirmishState> setUp(SkirmishState skirmish, Seat seat, Move move, Table table) {
        Step<Muster> step = skirmish.muster().play(Armies.toPlace(seat, table), move, table);
        SkirmishState next = skirmish.withMuster(step.state());
        return step.state().isDone()
                ? new Step<>(
                        next.withSoldiers(Armies.deployed(step.state(), table)),
                        Stream.concat(step.then().stream(), Stream.of(Folding.startTurn(table.first())))
                                .toList())
                : new Step<>(next, step.then());
    }
}
