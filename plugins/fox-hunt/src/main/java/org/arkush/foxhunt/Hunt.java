package org.arkush.foxhunt;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Piece;
import org.arkush.api.secret.Probe;
import org.arkush.api.secret.SecretMatch;

/** The state of a match, as house rules read it. A view is the same without the foxes that the viewer may not know of. */
public record Hunt(SecretMatch<Piece, Scan> wrapped) implements SecretMatch<Piece, Scan> {
    @Internal
    public Hunt {}

    /** For each seat, the foxes that it is looking for. */
    public Map<Seat, Piece> quarry() {
        return Stream.of(Seat.ONE, Seat.TWO)
                .filter(seat -> soughtBy(seat).isPresent())
                .collect(toUnmodifiableMap(seat -> seat, seat -> soughtBy(seat).orElseThrow()));
    }

    public List<Scan> scans() {
        return probes().stream().map(Probe::answer).toList();
    }

    /** Whose turn it is, once all foxes are hidden. */
    public Seat hunter() {
        return turns().mover();
    }

    public List<Scan> scansOf(Seat seat) {
        return Immutables.only(scans(), scan -> scan.by().equals(seat));
    }

    /** How many foxes a seat has still to find. */
    public int leftFor(Seat seat, Terms terms) {
        return terms.get(FoxHunt.FOXES, seeker(seat, terms).rival())
                - Immutables.only(scansOf(seat), Scan::found).size();
    }

    @Override
    public List<Seat> toHide() {
        return wrapped.toHide();
    }

    @Override
    public Optional<Seat> viewer() {
        return wrapped.viewer();
    }
}
