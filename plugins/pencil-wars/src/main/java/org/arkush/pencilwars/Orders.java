package org.arkush.pencilwars;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.sheet.Point;

/**
 * One seat's turn so far.
 *
 * @param moves where each soldier that has moved now stands, by its id
 * @param folded whether the seat has ended its turn
 */
public record Orders(
        Seat side, int mostMoves, int mostAttacks, Map<String, Point> moves, List<Attack> attacks, boolean folded) {
    @Internal
    public Orders {
        moves = Map.copyOf(moves);
        attacks = List.copyOf(attacks);
    }

    @Internal
    public boolean isEmpty() {
        return moves.isEmpty() && attacks.isEmpty();
    }

    /** Why this soldier may not move now, if it may not. */
    @Internal
    public Optional<Text> barToMoving(Soldier soldier) {
        if (soldier.lame()) {
            return bar("lame", soldier);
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
        if (soldier.armTurns() > 0) {
            return bar("arm-wounded", soldier);
        } else if (hasAttacked(soldier)) {
            return bar("has-attacked", soldier);
        }
        return attacks.size() < mostAttacks
                ? Optional.empty()
                : Optional.of(Text.of("pencil-wars.no-attacks-left", mostAttacks));
    }

    private boolean hasAttacked(Soldier soldier) {
        return attacks.stream().anyMatch(attack -> attack.by().is(soldier));
    }

    private static Optional<Text> bar(String reason, Soldier soldier) {
        return Optional.of(Text.of("pencil-wars." + reason, soldier.recruit().name()));
    }
}
