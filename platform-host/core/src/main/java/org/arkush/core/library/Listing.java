package org.arkush.core.library;

import java.util.ArrayList;
import java.util.List;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Words;

/**
 * A game or a variant, in one language.
 *
 * @param kind {@code game} or {@code variant}
 * @param own whether it is one of the user's own files
 * @param forChildren whether it is meant for players who cannot read
 */
public record Listing(
        String id, String kind, String game, String name, String description, boolean own, boolean forChildren) {
    /** Each game, followed by its variants. */
    public static List<Listing> allIn(Library library, Words words) {
        List<Variant> variants = library.variants();
        List<Listing> all = new ArrayList<>();
        for (String game : library.catalogue().games().keySet()) {
            if (library.isGame(game)) {
                all.add(of(game, library, words));
            }
            variants.stream()
                    .filter(variant -> variant.proposal().game().equals(game))
                    .forEach(variant -> all.add(of(variant.id(), library, words)));
        }
        return all;
    }

    public static Listing of(String id, Library library, Words words) {
        Proposal proposal = library.proposal(id);
        boolean isGame = proposal.game().equals(id);
        String description = isGame
                ? words.say(id + ".about")
                : library.variant(id).description().in(words.language());
        return new Listing(
                id,
                isGame ? "game" : "variant",
                proposal.game(),
                words.say(proposal.name()),
                description,
                library.ownFile(id).isPresent(),
                library.look(id).forChildren());
    }
}
