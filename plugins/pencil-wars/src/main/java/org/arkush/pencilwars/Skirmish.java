package org.arkush.pencilwars;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Placed;

/** The state of a match of pencil wars, as house rules read it. A viewer gets the same without what is hidden. */
public interface Skirmish {
    /** Where everything was placed in set-up. */
    Muster muster();

    /** Both sides' soldiers where the last fold left them, killed ones too; none until both armies are ready. */
    List<Soldier> soldiers();

    /** The turns that the next fold will end. */
    List<Orders> turns();

    /** The attacks of the last fold. */
    List<Attack.Landed> landed();

    int folds();

    /** How many folds in a row have had no wound of a kind that takes health. */
    int quietFolds();

    default Optional<Orders> ordersOf(Seat side) {
        return turns().stream().filter(orders -> orders.side().equals(side)).findFirst();
    }

    /** Where the landmarks of this kind were placed. */
    default List<Placed> landmarks(Token kind) {
        return muster().placed().stream()
                .filter(placed -> placed.token().equals(kind))
                .toList();
    }

    /** A side's living soldiers, where this turn's orders have put them. */
    default List<Soldier> living(Seat side) {
        Map<String, Point> moves = ordersOf(side).map(Orders::moves).orElse(Map.of());
        return soldiers().stream()
                .filter(soldier -> soldier.side().equals(side) && soldier.isAlive())
                .map(soldier -> soldier.movedTo(moves.getOrDefault(soldier.id(), soldier.at())))
                .toList();
    }
}
