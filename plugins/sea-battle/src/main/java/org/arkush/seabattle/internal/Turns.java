package org.arkush.seabattle.internal;

import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.seabattle.SeaActions;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Turn;

/** How the turn passes. */
public final class Turns {
    /** The most shots that an option or a formula can give a turn. */
    public static final int MAX_SHOTS = 100;

    private Turns() {}

    static Action start(Seat shooter) {
        return new Action.Change<>(BattleState.class, (battle, table) -> {
            int shots = Math.max(1, table.ask(SeaBattle.SHOTS_IN_TURN, new Turn(shooter, battle)))
                    + table.get(SeaBattle.EXTRA_SHOTS, shooter)
                    + (battle.turnsOf(shooter) == 0 ? table.get(SeaBattle.OPENING_SHOTS, shooter) : 0);
            return Step.to(
                    battle.withTurn(shooter, shots).startingVolleyOf(shooter),
                    Event.of(SeaActions.TURN_STARTS, shooter).with("shots", shots));
        });
    }

    public static Step<BattleState> spendShot(BattleState battle, Seat shooter, Table table) {
        battle.requireTurnOf(shooter);
        return battle.shotsLeft() > 1
                ? Step.to(battle.withTurn(shooter, battle.shotsLeft() - 1))
                : end(battle, shooter, table);
    }

    public static Step<BattleState> end(BattleState battle, Seat shooter, Table table) {
        boolean goesOn =
                battle.isTurnOf(shooter) && table.ask(SeaBattle.OUTCOME, battle).isEmpty();
        return goesOn
                ? Step.to(battle, Event.cue(SeaActions.TURN_ENDS, shooter), start(table.ask(SeaBattle.NEXT, shooter)))
                : Step.to(battle);
    }
}
