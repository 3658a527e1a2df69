package org.arkush.bullsandcows;

import static java.util.stream.Collectors.toUnmodifiableMap;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.secret.Probe;
import org.arkush.api.secret.SecretMatch;

/**
 * The state of a match, as house rules read it. A view is the same without the secrets that the viewer may not know.
 * Somebody who plays alone is looking for the number of a second seat, where nobody sits.
 */
public record Duel(SecretMatch<String, Guess> wrapped) implements SecretMatch<String, Guess> {
    @Internal
    public Duel {}

    /** Each seat's own number. */
    public Map<Seat, String> secrets() {
        return Stream.of(Seat.ONE, Seat.TWO)
                .filter(seat -> soughtBy(seat).isPresent())
                .collect(
                        toUnmodifiableMap(Seat::opponent, seat -> soughtBy(seat).orElseThrow()));
    }

    /** The seats that have picked their secrets. */
    public Set<Seat> chosen() {
        return Stream.of(Seat.ONE, Seat.TWO)
                .filter(seat -> !toHide().contains(seat))
                .collect(toUnmodifiableSet());
    }

    public List<Guess> guesses() {
        return probes().stream().map(Probe::answer).toList();
    }

    /** Whose turn it is, once both secrets are picked. */
    public Seat guesser() {
        return turns().mover();
    }

    public boolean hasBegun() {
        return toHide().isEmpty();
    }

    public List<Guess> guessesOf(Seat seat) {
        return guesses().stream().filter(guess -> guess.by().equals(seat)).toList();
    }

    @Override
    public Duel seenBy(Viewer looking) {
        return (Duel) wrapped.seenBy(looking);
    }

    @Override
    public Optional<Seat> viewer() {
        return wrapped.viewer();
    }
}
