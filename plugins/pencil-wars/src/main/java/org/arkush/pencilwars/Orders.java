package org.arkush.pencilwars;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.sheet.Point;

/**
 * One seat's turn so far.
 *
 * @param moves where each soldier that has moved now stands, by its id
 * @param folded whether the seat has ended its turn
 * @param spent the ids of the soldiers that have done something else in place of attacking
 * @param earlier the orders before the last one. Empty after a spent attack, which cannot be taken back
 */
public record Orders(
        Seat side,
        int mostMoves,
        int mostAttacks,
        Map<String, Point> moves,
        List<Attack> attacks,
        boolean folded,
        @Internal List<String> spent,
        @Internal Optional<Orders> earlier) {
    @Internal
    public Orders {
        moves = Map.copyOf(moves);
        attacks = List.copyOf(attacks);
    }

    @Internal
    public int attacksLeft() {
        return mostAttacks - attacks.size() - spent.size();
    }

    /** Whether this soldier's attack is still to be used, with a weapon or in another way. */
    public boolean hasAttackFor(Soldier soldier) {
        return barToSpending(soldier).isEmpty();
    }

    @Internal
    public Orders with(Map<String, Point> otherMoves, List<Attack> otherAttacks, boolean nowFolded) {
        return new Orders(side, mostMoves, mostAttacks, otherMoves, otherAttacks, nowFolded, spent, Optional.of(this));
    }

    @Internal
    public Orders spending(Soldier soldier) {
        List<String> more = Immutables.plus(spent, soldier.id());
        return new Orders(side, mostMoves, mostAttacks, moves, attacks, false, more, Optional.empty());
    }

    @Internal
    public Orders takenBack() {
        return earlier.map(Orders::takenBack).orElse(this);
    }

    /** Why this soldier may not move now, if it may not. */
    @Internal
    public Optional<Text> barToMoving(Soldier soldier) {
        if (soldier.lame()) {
            return bar(soldier.legTurns() == PencilWars.UNLIMITED ? "lame" : "lame-for-now", soldier);
        } else if (hasAttacked(soldier)) {
            return bar("move-after-attack", soldier);
        } else if (moves.containsKey(soldier.id())) {
            return bar("has-moved", soldier);
        }
        return moves.size() < mostMoves
                ? Optional.empty()
                : Optional.of(Text.of("pencil-wars.no-moves-left", mostMoves));
    }

    /** Why this soldier may not attack now, if it may not. */
    @Internal
    public Optional<Text> barToAttacking(Soldier soldier) {
        return soldier.troop().armed() ? barToSpending(soldier) : bar("unarmed", soldier);
    }

    @Internal
    public Optional<Text> barToSpending(Soldier soldier) {
        if (soldier.armTurns() > 0) {
            return bar(soldier.armTurns() == PencilWars.UNLIMITED ? "disarmed" : "disarmed-for-now", soldier);
        } else if (hasAttacked(soldier)) {
            return bar("has-attacked", soldier);
        }
        return attacksLeft() > 0 ? Optional.empty() : Optional.of(Text.of("pencil-wars.no-attacks-left", mostAttacks));
    }

    private boolean hasAttacked(Soldier soldier) {
        return spent.contains(soldier.id())
                || attacks.stream().anyMatch(attack -> attack.by().is(soldier));
    }

    private static Optional<Text> bar(String reason, Soldier soldier) {
        return Optional.of(Text.of("pencil-wars." + reason, soldier.recruit().name()));
    }
}
