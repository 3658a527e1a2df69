package org.arkush.bullsandcows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;

/**
 * The state of a match, as house rules read it. A view is the same record without the secrets that the viewer may not
 * know.
 *
 * @param chosen the seats that have picked their secrets
 * @param guesser whose turn it is, once both secrets are picked
 * @param viewer who is looking, if this is a view
 */
public record Duel(
        Map<Seat, String> secrets, Set<Seat> chosen, List<Guess> guesses, Seat guesser, Optional<Seat> viewer) {
    @Internal
    public Duel {}

    public boolean hasBegun() {
        return chosen.size() == 2;
    }

    public List<Guess> guessesOf(Seat seat) {
        return guesses.stream().filter(guess -> guess.by().equals(seat)).toList();
    }

    Duel withSecret(Seat seat, String secret) {
        Map<Seat, String> more = new HashMap<>(secrets);
        more.put(seat, secret);
        return new Duel(Map.copyOf(more), Set.copyOf(more.keySet()), guesses, guesser, viewer);
    }

    Duel after(Guess guess) {
        return new Duel(secrets, chosen, Immutables.plus(guesses, guess), guesser, viewer);
    }

    Duel withGuesser(Seat next) {
        return new Duel(secrets, chosen, guesses, next, viewer);
    }

    public Duel seenBy(Viewer looking) {
        Map<Seat, String> known = new HashMap<>(secrets);
        known.keySet().removeIf(owner -> !looking.mayKnowSecretsOf(owner));
        return new Duel(Map.copyOf(known), chosen, guesses, guesser, looking.seat());
    }
}
