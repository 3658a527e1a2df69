package org.arkush.pencilwars.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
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
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Recruit;
import org.arkush.pencilwars.SkirmishView;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;
import org.pf4j.Extension;

/** The course of a match of pencil wars. */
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
        Stream<Option<?>> options =
                Stream.concat(Stream.of(Sheet.SHAKE, PencilWars.OPENING, PencilWars.PATIENCE), TroopOptions.options());
        return GameInfo.of(PencilWars.ID, verbs, options.toArray(Option<?>[]::new))
                .withQuestionsIn(PencilWars.class, Muster.class);
    }

    @Override
    public void check(Terms terms) {
        terms.seats().forEach(seat -> armyOf(seat, terms).check());
    }

    @Override
    public List<Text> explain(Terms terms) {
        List<Text> lines = new ArrayList<>(Sheet.explain(terms));
        List<Troop> troops = terms.ask(PencilWars.ARMY, Seat.ONE).stream()
                .map(Recruit::troop)
                .toList();
        troops.stream()
                .distinct()
                .forEach(troop -> lines.add(Text.of(
                        "pencil-wars.rules.troop." + (troop.armed() ? Ordering.verbOf(troop) : "unarmed"),
                        troop.name(),
                        Collections.frequency(troops, troop),
                        troop.health(),
                        troop.move(),
                        troop.reach())));
        lines.add(Text.of("pencil-wars.rules.turn"));
        if (terms.isStandard(PencilWars.OPENING_ATTACKS)) {
            lines.add(Text.of("pencil-wars.rules.opening", terms.get(PencilWars.OPENING)));
        }
        lines.add(Text.of("pencil-wars.rules.wounds"));
        if (terms.isStandard(PencilWars.OUTCOME)) {
            lines.add(Text.of("pencil-wars.rules.outcome", terms.get(PencilWars.PATIENCE)));
        }
        return lines;
    }

    @Override
    public SkirmishState start(Table table) {
        return SkirmishState.START;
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
        return new SkirmishView(viewer, skirmish.withMuster(shown).withTurns(seen), earlier);
    }

    @Override
    public Scene draw(SkirmishView view, Terms terms) {
        return new SkirmishScene(view, terms).draw();
    }

    static Army armyOf(Seat side, Terms terms) {
        Stream<Token> soldiers = terms.ask(PencilWars.ARMY, side).stream().map(Recruit::token);
        return new Army(
                side,
                Stream.concat(soldiers, terms.ask(PencilWars.LANDMARKS, side).stream())
                        .toList(),
                List.of());
    }

    /** The soldiers that have been placed, in the order of their armies. */
    static List<Soldier> deployed(Muster muster, Terms terms) {
        return terms.seats().stream()
                .flatMap(side -> terms.ask(PencilWars.ARMY, side).stream()
                        .flatMap(recruit -> muster.of(side).stream()
                                .filter(placed -> placed.token().id().equals(recruit.id()))
                                .map(placed -> new Soldier(
                                        side,
                                        recruit,
                                        placed.at(),
                                        recruit.troop().health(),
                                        0,
                                        false))))
                .toList();
    }

    private static Step<SkirmishState> setUp(SkirmishState skirmish, Seat seat, Move move, Table table) {
        Step<Muster> step = skirmish.muster().play(armyOf(seat, table), move, table);
        SkirmishState next = skirmish.withMuster(step.state());
        return step.state().isDone()
                ? new Step<>(
                        next.withSoldiers(deployed(step.state(), table)),
                        Stream.concat(step.then().stream(), Stream.of(Folding.startTurn(table.first())))
                                .toList())
                : new Step<>(next, step.then());
    }
}
