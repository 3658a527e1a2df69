package org.arkush.core.notices;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.core.community.Community;
import org.arkush.core.lists.Shelves;
import org.arkush.core.matches.Matches;
import org.arkush.core.screens.Headlines;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.Subscription;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Words;

/** Words a notice. It reads only a match's summary, which holds no move, so a locked screen can show no secret. */
record Notices(
        Matches matches, Shelves shelves, Community community, Vocabulary vocabulary, Provider<Catalogue> plugins) {
    enum Occasion {
        TURN,
        REMATCH,
        END
    }

    @Inject
    Notices {}

    /** The JSON that the page's service worker shows, or nothing if the occasion has passed. */
    Optional<String> write(Occasion occasion, String matchId, Subscription to) {
        return matches.find(matchId)
                .filter(match ->
                        match.participants().keepers().contains(to.person().id()))
                .filter(match -> community.objectionTo(to.person()).isEmpty())
                .flatMap(match -> write(occasion, match, to));
    }

    private Optional<String> write(Occasion occasion, MatchSummary match, Subscription to) {
        Seating seating = Seating.of(match.header(), match.participants(), to.person());
        if (seating.here().isEmpty() || (occasion == Occasion.TURN && !seating.keepsOthersWaiting(match.status()))) {
            return Optional.empty();
        }
        Words words = vocabulary.of(plugins.get(), to.language()).naming(seating::nameOf);
        List<Text> others = seating.seats().stream()
                .filter(seat -> !seating.here().contains(seat))
                .map(seating::nameOf)
                .toList();
        Text title = Text.of("push.title", Text.verbatim(match.header().nameIn(words)), others);
        Text headline = Headlines.of(match.status(), seating);
        return Optional.of(JsonNodeFactory.instance
                .objectNode()
                .put("match", match.header().id())
                .put("title", words.say(title))
                .put("body", words.say(occasion == Occasion.REMATCH ? Text.of("push.rematch", headline) : headline))
                .put("language", to.language().code())
                .put("waiting", shelves.countWaitingFor(to.person()))
                .toString());
    }
}
