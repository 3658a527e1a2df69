package org.arkush.web.routes;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.core.storage.MatchHeader;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** A match's or a variant's set-up, with nothing left to its base. It has the fields of a {@link Draft}. */
record FullDraft(
        String base,
        List<String> rules,
        Map<String, String> settings,
        boolean complete,
        String name,
        @Nullable String description,
        @Nullable Boolean forChildren,
        @Nullable List<String> basedOn,
        @Nullable Map<String, String> pictures,
        @Nullable List<String> players,
        @Nullable List<@Nullable ProfileJson> people) {

    static FullDraft of(Variant variant, Words words) {
        // The page finds a picture by its label, and a draft that is sent back finds it by its key.
        Map<String, String> pictures = new TreeMap<>(variant.look().pictures());
        for (Language each : words.messages().languages()) {
            Words inIt = new Words(words.messages(), each);
            variant.look().pictures().forEach((label, path) -> pictures.put(inIt.say(label), path));
        }
        Proposal proposal = variant.proposal();
        return new FullDraft(
                proposal.game(),
                List.copyOf(proposal.rules()),
                proposal.settings(),
                true,
                words.say(proposal.title()),
                words.say(variant.description()),
                variant.look().forChildren(),
                variant.creditsPassedOn(),
                pictures,
                null,
                null);
    }

    /** Leaves out who moves first in a rematch, since no player chose that. */
    static FullDraft of(MatchHeader match, Words words) {
        Proposal proposal = match.series().round() > 1 ? match.proposal().without(Setting.FIRST) : match.proposal();
        return new FullDraft(
                proposal.game(),
                List.copyOf(proposal.rules()),
                proposal.settings(),
                true,
                words.say(proposal.title()),
                null,
                null,
                null,
                null,
                null,
                null);
    }
}
