package org.arkush.web.routes;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.api.options.Option;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Credits;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Look;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * A set-up as the page sends it: a game or a variant, and whatever the player has changed.
 *
 * @param rules all that are ticked; absent for the base's own
 * @param complete whether the settings are all that there are, with none from the base
 * @param name and {@code description} and {@code forChildren} are given in the workshop
 * @param basedOn credits for a variant that is written, beside those that its base gives
 * @param pictures as a {@link FullDraft} gives them. Those under a message's key go into a variant that is written
 * @param players who sits where, when a match is to start
 * @param people the names and colours of those who sit here, by seat
 */
record Draft(
        String base,
        @Nullable List<String> rules,
        @Nullable Map<String, String> settings,
        @Nullable Boolean complete,
        @Nullable String name,
        @Nullable String description,
        @Nullable Boolean forChildren,
        @Nullable List<String> basedOn,
        @Nullable Map<String, String> pictures,
        @Nullable List<String> players,
        @Nullable List<@Nullable ProfileJson> people) {
    private static final int MOST_CHOICES = 400;

    String baseId() {
        return Typed.keyword(base);
    }

    Proposal proposal(Library library, Words words) {
        requireWithinLimits();
        Proposal proposal = library.proposal(baseId());
        if (Boolean.TRUE.equals(complete)) {
            proposal = new Proposal(proposal.game(), proposal.rules(), Map.of(), proposal.title(), proposal.release());
        }
        if (rules != null) {
            for (String inherited : proposal.rules()) {
                proposal = rules.contains(inherited) ? proposal : proposal.withoutRule(inherited);
            }
        }
        proposal = proposal.with(rules == null ? List.of() : rules, settings == null ? Map.of() : settings)
                .titled(rewritten(proposal.title(), name, words));
        return preset(proposal, library, words.language());
    }

    /** Adds the browser's defaults for this language to the options that were not chosen. */
    static Proposal preset(Proposal proposal, Library library, Language language) {
        return Setup.preset(proposal, library.catalogue(), occasions(language));
    }

    static List<Option.Occasion> occasions(Language language) {
        return List.of(language.occasion(), Option.Occasion.BROWSER);
    }

    /** With the same name as its base, the draft replaces that variant. With any other it is a new variant. */
    Variant variant(Library library, Words words) {
        Proposal proposal = proposal(library, words);
        if (proposal.title().isEmpty()) {
            throw new Refusal("variant.needs-name");
        }
        Optional<Variant> original =
                Optional.of(baseId()).filter(id -> !id.equals(proposal.game())).map(library::variant);
        Phrase about = rewritten(original.map(Variant::description).orElse(Phrase.NONE), description, words);
        Look inherited = library.look(baseId()).withMorePictures(picturesByKey(library));
        Look look = forChildren == null ? inherited : inherited.withForChildren(forChildren);
        List<String> credited = basedOn == null ? List.of() : basedOn;
        Credits credits = Credits.NONE
                .and(original.map(Variant::creditsPassedOn).orElse(List.of()))
                .and(credited);
        return original.filter(variant -> variant.proposal().title().equals(proposal.title()))
                .map(variant -> new Variant(
                        variant.id(),
                        proposal,
                        about,
                        variant.version(),
                        variant.credits().and(credited),
                        look))
                .orElseGet(() -> new Variant(
                        Variant.idFrom(words.say(proposal.title())), proposal, about, "", credits, look.unfeatured()));
    }

    private Map<String, String> picturesByKey(Library library) {
        Set<String> keys = library.catalogue().messages().in(Language.EN).keySet();
        return pictures == null ? Map.of() : Maps.filterKeys(pictures, keys::contains);
    }

    private void requireWithinLimits() {
        if (name != null && name.length() > Variant.LONGEST_NAME) {
            throw new Refusal("variant.too-long", "name", Variant.LONGEST_NAME);
        } else if ((rules == null ? 0 : rules.size()) + (settings == null ? 0 : settings.size()) > MOST_CHOICES) {
            throw new Refusal("web.too-many-choices", MOST_CHOICES);
        }
    }

    /** A text that was not edited keeps its translations. */
    private static Phrase rewritten(Phrase original, @Nullable String typed, Words words) {
        if (typed == null || Typed.tidy(typed).equals(words.say(original))) {
            return original;
        }
        return Typed.tidy(typed).isEmpty() ? Phrase.NONE : Phrase.inEveryLanguage(Typed.tidy(typed));
    }
}
