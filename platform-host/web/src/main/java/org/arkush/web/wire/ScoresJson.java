package org.arkush.web.wire;

import com.google.common.collect.Lists;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.arkush.core.people.Profile;
import org.arkush.core.scores.Best;
import org.arkush.core.scores.Rival;
import org.arkush.core.scores.Rivalry;
import org.arkush.core.scores.Scorebook;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Words;
import org.arkush.web.json.Fields;

/**
 * A scorebook as clients get it.
 *
 * @param people lend their colours, and their spelling, to the rivals of the same names
 */
public record ScoresJson(List<Profile> people, Catalogue catalogue, Words words) {
    public Fields of(Scorebook book, Optional<String> game, Optional<YearMonth> month) {
        return Fields.of(
                "games", Lists.transform(book.games(), this::game),
                "months", Lists.transform(book.months(), YearMonth::toString),
                "rivalries", Lists.transform(book.rivalries(game, month), this::rivalry),
                "bests", book.bests(game, month).stream().map(this::best).toList());
    }

    private Fields best(Best best) {
        return Fields.of(
                "who",
                rival(best.who()),
                "name",
                best.name(catalogue, words),
                "score",
                best.score().points(),
                "played",
                best.played());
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
