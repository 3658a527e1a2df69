package org.arkush.web.wire;

import com.google.common.collect.Lists;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.arkush.core.people.Profile;
import org.arkush.core.scores.Rival;
import org.arkush.core.scores.Rivalry;
import org.arkush.core.scores.Scorebook;
import org.arkush.engine.words.Words;
import org.arkush.web.json.Fields;

/**
 * A scorebook as clients get it.
 *
 * @param people lend their colours, and their spelling, to the rivals of the same names
 */
public record ScoresJson(List<Profile> people, Words words) {
    public Fields of(Scorebook book, List<Rivalry> rivalries) {
        return Fields.of(
                "games", Lists.transform(book.games(), this::game),
                "months", Lists.transform(book.months(), YearMonth::toString),
                "rivalries", Lists.transform(rivalries, this::rivalry));
    }

    private Fields rivalry(Rivalry rivalry) {
        return Fields.of(
                "one", rival(rivalry.one()),
                "other", rival(rivalry.other()),
                "score", rivalry.total(),
                "games",
                        rivalry.byGame().entrySet().stream()
                                .map(each -> game(each.getKey()).and("score", each.getValue()))
                                .toList());
    }

    private Fields rival(Rival rival) {
        Optional<Profile> known = people.stream().filter(rival::is).findFirst();
        return Fields.of(
                "name", known.map(Profile::name).orElseGet(() -> words.say(rival.name())),
                "colour", known.map(Profile::colour).map(Values::named).orElse(null),
                "computer", rival.computer());
    }

    private Fields game(String id) {
        return Fields.of("id", id, "name", Scorebook.nameOf(id, words));
    }
}
