package org.arkush.core.library;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.api.GameInfo;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;

/**
 * A game or a variant as the launcher offers it.
 *
 * @param pictures SVG path data that is drawn in place of the marks with a label, by that label
 * @param hints what to tell somebody who has never made a move, by its verb
 */
public record Card(@JsonUnwrapped Listing listing, Map<String, String> pictures, Map<String, String> hints) {
    /**
     * Featured games come first, and then those that plugins give the most variants and house rules. Each is followed
     * by its variants: the bundled ones, those of other plugins, and last the user's own. Among those, the ones
     * for younger players come first.
     */
    public static List<Card> allIn(Library library, Words words) {
        List<Listing> all = Listing.allIn(library, words);
        Map<String, Long> ways =
                Maps.toMap(library.catalogue().games().keySet(), game -> waysToPlay(game, all, library));
        return all.stream()
                .sorted(comparing((Listing listing) ->
                                !infoOf(listing, library).metadata().featured())
                        .thenComparing(listing -> -requireNonNull(ways.get(listing.game())))
                        .thenComparing(Listing::game)
                        .thenComparing(listing -> !listing.id().equals(listing.game()))
                        .thenComparing(listing -> !library.isBundled(listing.id()))
                        .thenComparing(Listing::own)
                        .thenComparing(listing -> !listing.forChildren())
                        .thenComparing(listing -> requireNonNullElse(listing.age(), Integer.MAX_VALUE)))
                .map(listing -> of(listing, library, words))
                .toList();
    }

    public static Card of(Listing listing, Library library, Words words) {
        Map<String, String> pictures = new TreeMap<>();
        library.look(listing.id()).pictures().forEach((label, path) -> pictures.put(words.say(label), path));
        Map<String, String> hints = new TreeMap<>();
        for (String verb : infoOf(listing, library).verbs()) {
            String key = listing.game() + ".hint." + verb;
            if (words.knows(key)) {
                hints.put(verb, words.say(key));
            }
        }
        return new Card(listing, pictures, hints);
    }

    private static GameInfo infoOf(Listing listing, Library library) {
        return requireNonNull(library.catalogue().games().get(listing.game())).info();
    }

    /** Counts a game's house rules and variants. The user's own are left out, so saving one reorders nothing. */
    private static long waysToPlay(String game, List<Listing> all, Library library) {
        return library.catalogue().rulesFor(game).stream()
                        .filter(rule -> rule.info().game().equals(game))
                        .count()
                + all.stream()
                        .filter(listing -> listing.game().equals(game) && !listing.own())
                        .count();
    }
}
