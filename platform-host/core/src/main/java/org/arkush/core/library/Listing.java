package org.arkush.core.library;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Typed;
import org.arkush.api.options.OptionType;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Look;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * A game or a variant, in one language.
 *
 * @param kind {@code game} or {@code variant}
 * @param own whether it is one of the user's own files, or a guest's
 * @param forChildren whether it is meant for players who cannot read
 * @param age and {@code minutes} are absent unless its author gives them
 * @param category what kind of game it is, as a variant file writes it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Listing(
        String id,
        String kind,
        String game,
        String name,
        String description,
        boolean own,
        boolean forChildren,
        int fewestSeats,
        int mostSeats,
        @Nullable Integer age,
        @Nullable Integer minutes,
        String category,
        boolean featured) {
    /** Each game, followed by its variants. */
    public static List<Listing> allIn(Library library, Words words) {
        Map<String, Variant> variants = library.variantsByKey();
        List<Listing> all = new ArrayList<>();
        for (String game : library.catalogue().games().keySet()) {
            if (library.isGame(game)) {
                all.add(of(game, library, words));
            }
            Maps.filterValues(variants, variant -> variant.proposal().game().equals(game))
                    .keySet()
                    .forEach(id -> all.add(of(id, library, words)));
        }
        return all;
    }

    public static Listing of(String id, Library library, Words words) {
        Proposal proposal = library.proposal(id);
        boolean isGame = proposal.game().equals(id);
        String description = isGame
                ? words.say(id + ".about")
                : words.say(library.variant(id).description());
        GameInfo game =
                requireNonNull(library.catalogue().games().get(proposal.game())).info();
        Optional<Integer> players = Optional.ofNullable(proposal.settings().get(Setting.PLAYERS))
                .filter(count -> game.fewestSeats() < game.mostSeats())
                .map(new OptionType.Range(game.fewestSeats(), game.mostSeats())::parse);
        boolean forTwo = library.catalogue().rulesFor(game.id()).stream()
                .anyMatch(rule -> proposal.rules().contains(rule.id()) && rule.isForTwoIn(game));
        Look look = library.look(id);
        return new Listing(
                id,
                isGame ? "game" : "variant",
                proposal.game(),
                words.say(proposal.name()),
                description,
                library.ownFile(id).isPresent() || GuestVariants.isBase(id),
                look.forChildren(),
                players.orElse(game.fewestSeats()),
                players.orElse(forTwo ? 2 : game.mostSeats()),
                orNull(look.metadata().age()),
                orNull(look.metadata().minutes()),
                Typed.keyword(
                        look.metadata().category().orElse(GameCategory.OTHER).name()),
                look.metadata().featured());
    }

    private static @Nullable Integer orNull(OptionalInt figure) {
        return figure.isPresent() ? figure.getAsInt() : null;
    }
}
