package org.arkush.web.wire;

import com.google.common.collect.Lists;
import java.time.YearMonth;
import java.util.Optional;
import org.arkush.core.scores.Best;
import org.arkush.core.scores.Rival;
import org.arkush.core.scores.Rivalry;
import org.arkush.core.scores.Scorebook;
import org.arkush.core.scores.Title;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Words;
import org.arkush.web.json.Fields;

/** A scorebook as clients get it. */
public record ScoresJson(Catalogue catalogue, Words words) {
    public Fields of(Scorebook book, Optional<String> game, Optional<YearMonth> month) {
        return Fields.of(
                "games",
                        book.titles().stream()
                                .map(Title::game)
                                .distinct()
                                .map(id -> named(id, new Title(id, Phrase.NONE)))
                                .toList(),
                "titles", Lists.transform(book.titles(), title -> named(title.id(), title)),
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
                        rivalry.byTitle().entrySet().stream()
                                .map(each -> named(each.getKey().game(), each.getKey())
                                        .and("score", each.getValue()))
                                .toList());
    }

    private Fields rival(Rival rival) {
        return Fields.of(
                "name", words.say(rival.name()),
                "colour", rival.colour().map(Values::named).orElse(null),
                "computer", rival.computer());
    }

    private Fields named(String id, Title title) {
        return Fields.of("id", id, "name", title.nameIn(words));
    }
}
