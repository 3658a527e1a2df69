package org.arkush.seabattle;

import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.grid.Cell;
import org.arkush.seabattle.internal.BattleState;
import org.arkush.seabattle.internal.Firing;
import org.arkush.seabattle.internal.Volleys;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.fleet.FleetRules;

/** The steps that moves in sea battle are made of. They are a house rule's only way to change the battle. */
public final class SeaActions {
    /** A seat has placed its fleet. */
    @EventKind("seat")
    public static final String PLACED = "placed";

    /** A seat's turn starts, with so many shots. */
    @EventKind({"seat", "shots"})
    public static final String TURN_STARTS = "turn";

    /** The cue at the end of a seat's turn, unless the match ends with it. {@link Sea#volley} has its shots. */
    @EventKind("seat")
    public static final String TURN_ENDS = "sea-battle.turn-ends";

    /** A seat's fleet is sunk, and the others play on without it. */
    @EventKind("seat")
    public static final String OUT = "out";

    private SeaActions() {}

    /**
     * Fires as the seat to move does, at each enemy's sea where the cell is open. It must be open on one, and it uses a
     * shot up unless it earns another.
     */
    public static Action takeShot(Seat shooter, Cell cell) {
        return change((battle, table) -> Firing.shootInTurn(battle, shooter, cell, table));
    }

    /**
     * Fires at any cell of each enemy's sea, in turn or not, and uses nothing up. Nothing happens once the battle is
     * over.
     */
    public static Action fire(Seat shooter, Cell cell) {
        return change((battle, table) -> Firing.shoot(battle, shooter, cell, table));
    }

    /** Gives this seat's turn more shots. Nothing happens if the turn has passed. */
    public static Action addShots(Seat shooter, int more) {
        return change((battle, table) -> Step.to(
                battle.isTurnOf(shooter) ? battle.withShotsLeft(Math.max(1, battle.shotsLeft() + more)) : battle));
    }

    /** Uses up one of the shooter's shots, and ends the turn if it was the last. */
    public static Action spendShot(Seat shooter) {
        return change((battle, table) -> Volleys.spendShot(battle, shooter, table));
    }

    /** Ends this seat's turn, with any shots left in it. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat shooter) {
        return change((battle, table) -> Volleys.end(battle, shooter, table));
    }

    /** Makes something known about a side's sea. Scenes, hints and bots follow from it. */
    public static Action note(Seat owner, Note note) {
        return changeSea(owner, (sea, table) -> sea.noting(note));
    }

    /** Rubs out the notes on a side's sea that no longer hold. */
    public static Action erase(Seat owner, Predicate<Note> outdated) {
        return changeSea(owner, (sea, table) -> sea.withNotes(Immutables.only(sea.notes(), outdated.negate())));
    }

    /** Lets cells of a side's sea be shot at as if they never had been. */
    public static Action reopen(Seat owner, Predicate<Cell> cells) {
        return changeSea(owner, (sea, table) -> sea.withoutShots(cells));
    }

    /**
     * Puts another ship in the place of one of a side's: the same ship moved, say, or mended. It is refused if the
     * fleet would then break the rules of placing. Erase the notes that it makes untrue.
     */
    public static Action replaceShip(Seat owner, Ship old, Ship replacement) {
        return change((battle, table) -> {
            Sea changed = battle.sea(owner).replacing(old, replacement);
            FleetRules.requireLegal(changed.ships().stream().map(Ship::plan).toList(), Fleet.of(owner, table), table);
            return Step.to(battle.with(owner, changed), Volleys.dropTheSunk());
        });
    }

    private static Action changeSea(Seat owner, BiFunction<Sea, Table, Sea> effect) {
        return change((battle, table) -> Step.to(battle.with(owner, effect.apply(battle.sea(owner), table))));
    }

    private static Action change(BiFunction<BattleState, Table, Step<BattleState>> effect) {
        return new Action.Change<>(BattleState.class, effect);
    }
}
