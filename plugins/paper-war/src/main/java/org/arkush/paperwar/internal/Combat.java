package org.arkush.paperwar.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Turns;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.paperwar.Blow;
import org.arkush.paperwar.Dot;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.WarTurn;

/** What a shot does, and how the turn passes. */
public final class Combat {
    private Combat() {}

    public static Step<WarState> shootInTurn(WarState war, Seat shooter, Point drawn, Table table) {
        if (!war.muster().isDone() || !war.shooter().equals(shooter)) {
            throw new Refusal("move.not-your-turn");
        }
        Sheet.requireOnHalf(drawn, shooter);
        Step<WarState> shot = shoot(war, shooter, drawn, war.dotSize(), table);
        Dot dot = shot.state().dots().get(war.dots().size());
        // Ask after the hits have been applied, so that a formula's facts include them.
        Action settle = new Action.Change<>(
                WarState.class,
                (struck, now) -> now.ask(PaperWar.EARNS_ANOTHER, dot)
                        ? Step.to(struck)
                        : Step.to(struck, PaperWar.spendShot(shooter)));
        return new Step<>(shot.state(), Immutables.plus(shot.then(), settle));
    }

    public static Step<WarState> shoot(WarState war, Seat shooter, Point drawn, double size, Table table) {
        Point printed = table.ask(
                PaperWar.LANDS,
                new Dot(shooter, drawn, Sheet.landing(table, shooter).apply(drawn), size, List.of()));
        Dot print = new Dot(shooter, drawn, printed, size, List.of());
        List<Unit> harmed = war.living(shooter.opponent()).stream()
                .filter(unit ->
                        table.ask(PaperWar.HARMS, new Blow(print, unit, Targets.exposed(unit.place(), war, table))))
                .map(unit -> hitOnceMore(unit, table))
                .toList();
        WarState after = war.after(new Dot(shooter, drawn, printed, size, harmed));
        return harmed.isEmpty()
                ? Step.to(
                        after,
                        Event.of(PaperWar.MISS, shooter).told(Audience.EVERYONE, Text.of("paper-war.miss", shooter)))
                : new Step<>(after, harmed.stream().map(PaperWar::strike).toList());
    }

    public static Step<WarState> strike(WarState war, Placed place, Terms terms) {
        Optional<Unit> found = war.living(place.side()).stream()
                .filter(unit -> unit.place().equals(place))
                .findFirst();
        if (found.isEmpty()) {
            return Step.to(war);
        }
        Unit struck = hitOnceMore(found.get(), terms);
        String kind = struck.destroyed() ? PaperWar.DESTROYED : PaperWar.HIT;
        Seat enemy = place.side().opponent();
        return Step.to(
                war.withUnits(war.units().stream()
                        .map(unit -> unit.equals(found.get()) ? struck : unit)
                        .toList()),
                Event.of(kind, enemy)
                        .with("unit", place.token().id())
                        .told(
                                Audience.EVERYONE,
                                Text.of(
                                        "paper-war." + kind,
                                        enemy,
                                        place.token().name())));
    }

    public static Step<WarState> endTurn(WarState war, Seat shooter, Table table) {
        if (!war.shooter().equals(shooter)) {
            return Step.to(war);
        } else if (!war.muster().isDone()) {
            return Step.to(war.withTurns(turns -> Turns.start(table.seats(), shooter.opponent())));
        }
        Step<WarState> next = startTurn(war, war.turns().next(now -> table.ask(PaperWar.NEXT, now.mover())), table);
        return new Step<>(
                next.state(),
                war.isWipedOut()
                        ? List.of()
                        : Immutables.joined(List.of(Event.cue(PaperWar.TURN_ENDS, shooter)), next.then()));
    }

    static Step<WarState> startTurn(WarState war, Turns turns, Table table) {
        Seat shooter = turns.mover();
        WarTurn turn = new WarTurn(shooter, turns.takenBy(shooter), war);
        int shots = Math.max(1, table.ask(PaperWar.SHOTS_IN_TURN, turn));
        return Step.to(
                new WarState(war.muster(), war.units(), war.dots(), turns, shots, table.ask(PaperWar.DOT_SIZE, turn)),
                Event.cue(PaperWar.TURN_STARTS, shooter));
    }

    private static Unit hitOnceMore(Unit unit, Terms terms) {
        int hits = unit.hits() + 1;
        return new Unit(
                unit.place(),
                hits,
                hits >= terms.ask(PaperWar.HITS_TO_DESTROY, unit.place().token()));
    }
}
