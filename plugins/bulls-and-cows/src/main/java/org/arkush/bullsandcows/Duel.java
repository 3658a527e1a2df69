package org.arkush.bullsandcows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;

/**
 * The state; or as a view, the same with only the secrets that the viewer may know.
 *
 * @param chosen the seats that have picked their secrets
 * @param viewer who is looking, in a view
 */
public record Duel(
        Map<Seat, String> secrets, Set<Seat> chosen, List<Guess> guesses, Seat first, Optional<Seat> viewer) {
    boolean hasBegun() {
        return chosen.size() == 2;
    }

    List<Guess> guessesOf(Seat seat) {
        return guesses.stream().filter(guess -> guess.by().equals(seat)).toList();
    }

    Duel keeping(Seat seat, String secret) {
        Map<Seat, String> more = new HashMap<>(secrets);
        more.put(seat, secret);
        return new Duel(Map.copyOf(more), Set.copyOf(more.keySet()), guesses, first, viewer);
    }

    Duel after(Guess guess) {
        return new Duel(
                secrets,
                chosen,
                Stream.concat(guesses.stream(), Stream.of(guess)).toList(),
                first,
                viewer);
    }

    Duel seenBy(Viewer looking) {
        Map<Seat, String> known = new HashMap<>(secrets);
        known.keySet().removeIf(owner -> !looking.mayKnowSecretsOf(owner));
        return new Duel(Map.copyOf(known), chosen, guesses, first, looking.seat());
    }
}
