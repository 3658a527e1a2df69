package org.arkush.api.secret;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.open.ListedMove;

/**
 * One seat, and all that it has been told of the secret that it is looking for.
 *
 * @param probes the seat's moves so far with their answers, in order
 */
public record Seeker<A>(Seat seat, List<Probe<A>> probes, Terms terms) {
    @Internal
    public Seeker {}

    /** Returns the seat whose secret is sought. For somebody who plays alone, that is their own seat. */
    public Seat rival() {
        return terms.seats().size() == 1 ? seat : seat.opponent();
    }

    /** Returns the answers that the seat has had, in order. */
    public List<A> answers() {
        return probes.stream().map(Probe::answer).toList();
    }

    /** Returns the seat's latest move with its answer. */
    public Optional<Probe<A>> last() {
        return probes.isEmpty() ? Optional.empty() : Optional.of(probes.get(probes.size() - 1));
    }

    /** Returns those of the moves that the seat has not made yet. */
    public List<ListedMove> untried(List<ListedMove> moves) {
        List<ListedMove> made = probes.stream().map(Probe::move).toList();
        return Immutables.only(moves, move -> !made.contains(move));
    }

    Seeker<A> afterFirst(int count) {
        return new Seeker<>(seat, probes.subList(0, count), terms);
    }
}
