package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.Turns;
import org.arkush.seabattle.SeaActions;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Turn;

/** How a turn gets its shots and passes on, and how seats leave the battle. */
public final class Volleys {
    /** The most shots that an option or a formula can give a turn. */
    public static final int MAX_SHOTS = 100;

    private Volleys() {}

    /** Starts the first turn, if no fleet is left to place. */
    static Action beginOncePlaced() {
        return new Action.Change<>(
                BattleState.class,
                (battle, table) -> battle.yetToPlace().isEmpty()
                        ? Step.to(battle, start(UnaryOperator.identity()))
                        : Step.to(battle));
    }

    public static Step<BattleState> spendShot(BattleState battle, Seat shooter, Table table) {
        battle.requireTurnOf(shooter);
        return battle.shotsLeft() > 1
                ? Step.to(battle.withShotsLeft(battle.shotsLeft() - 1))
                : end(battle, shooter, table);
    }

    public static Step<BattleState> end(BattleState battle, Seat shooter, Table table) {
        if (!battle.isTurnOf(shooter) || table.ask(SeaBattle.OUTCOME, battle).isPresent()) {
            return Step.to(battle);
        }
        return Step.to(
                battle,
                Event.cue(SeaActions.TURN_ENDS, shooter),
                start(turns -> turns.next(now -> table.ask(SeaBattle.NEXT, now.mover()))));
    }

    /** Puts out the seats whose fleets are sunk. If fewer than two would be left, the outcome decides instead. */
    public static Action dropTheSunk() {
        return new Action.Change<>(BattleState.class, (battle, table) -> {
            List<Seat> sunk =
                    Immutables.only(battle.stillIn(), seat -> battle.sea(seat).isBeaten());
            List<Action> drops = new ArrayList<>();
            if (battle.hasBegun() && battle.stillIn().size() - sunk.size() >= 2) {
                for (Seat seat : sunk) {
                    drops.add(Event.of(SeaActions.OUT, seat).told(Audience.EVERYONE, Text.of("sea-battle.out", seat)));
                    drops.add(new Action.Change<>(BattleState.class, (now, same) -> leave(now, seat)));
                }
            }
            return new Step<>(battle, drops);
        });
    }

    /** Lets the others go on without a seat, whether it is sunk or has resigned. */
    static Step<BattleState> leave(BattleState battle, Seat seat) {
        BattleState left = battle.withTurns(turns -> turns.without(seat));
        if (battle.hasBegun()) {
            return Step.to(left, SeaActions.endTurn(seat));
        }
        return Step.to(left.turns().mover().equals(seat) ? left.withTurns(Turns::next) : left, beginOncePlaced());
    }

    private static Action start(UnaryOperator<Turns> pass) {
        return new Action.Change<>(BattleState.class, (battle, table) -> {
            Turns turn = pass.apply(battle.turns());
            Seat shooter = turn.mover();
            int shots = Math.max(1, table.ask(SeaBattle.SHOTS_IN_TURN, new Turn(shooter, battle)))
                    + table.get(SeaBattle.EXTRA_SHOTS, shooter)
                    + (battle.turnsOf(shooter) == 0 ? table.get(SeaBattle.OPENING_SHOTS, shooter) : 0);
            return Step.to(
                    battle.startingTurn(turn, shots),
                    Event.of(SeaActions.TURN_STARTS, shooter).with("shots", shots));
        });
    }
}
