package org.arkush.engine.referee;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.rules.Memory;
import org.arkush.engine.rulebook.RuleMove;

/**
 * A match after some moves.
 *
 * @param state the game's own
 * @param memories the house rules' own
 * @param unseen those of them that may rest on luck or on a secret move, which a search must not look at
 * @param playing the seats that have not resigned
 * @param moveCounts how many moves each seat has made
 * @param hold the rule's move that the match is being held for
 * @param failures an event for each formula that has failed so far
 */
public record Position(
        Object state,
        Map<Memory<?>, Object> memories,
        Set<Memory<?>> unseen,
        List<Seat> playing,
        Map<Seat, Integer> moveCounts,
        Status status,
        Optional<RuleMove> hold,
        List<Event> failures) {
    public int movesMadeBy(Seat seat) {
        return moveCounts.getOrDefault(seat, 0);
    }
}
