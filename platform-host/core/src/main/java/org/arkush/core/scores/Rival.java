package org.arkush.core.scores;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.core.people.Profile;
import org.arkush.core.screens.Seating;

/**
 * Somebody as the scorebook knows them: by their name, or else by what they were in the match.
 *
 * @param key the same for the same one in every match. People's sort before the computer's
 */
public record Rival(String key, Text name, boolean computer) {
    static Rival at(Seat seat, Seating seating) {
        Optional<Bot.Level> level = seating.at(seat).bot();
        String name = seating.names().get(seat);
        if (level.isPresent()) {
            String named = level.get().name().toLowerCase(Locale.ROOT);
            return new Rival("3 " + named, Text.of("scores.computer", named), true);
        } else if (name != null) {
            return new Rival(keyOf(name), Text.verbatim(name), false);
        }
        return seating.here().equals(List.of(seat))
                ? new Rival("0", Text.of("scores.you"), false)
                : new Rival("2 " + seat.number(), Text.of("seat.player", seat.number()), false);
    }

    public boolean is(Profile profile) {
        return key.equals(keyOf(profile.name()));
    }

    private static String keyOf(String name) {
        return "1 " + Profile.keyOf(name);
    }
}
