package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Lists;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.arkush.core.people.Colour;
import org.arkush.core.scores.BestScore;
import org.arkush.core.scores.Rival;
import org.arkush.core.scores.Rivalry;
import org.arkush.core.scores.Score;
import org.arkush.core.scores.Scorebook;
import org.arkush.core.scores.Title;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** A scorebook as clients get it. */
public record ScoresJson(
        List<ScoredGame> games,
        List<ScoredGame> titles,
        List<String> months,
        List<RivalryJson> rivalries,
        List<BestJson> bests) {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ScoredGame(String id, String name, @Nullable Score score) {}

    record RivalJson(String name, @Nullable Colour colour, boolean computer) {
        static RivalJson of(Rival rival, Words words) {
            return new RivalJson(words.say(rival.name()), rival.colour().orElse(null), rival.computer());
        }
    }

    record RivalryJson(RivalJson one, RivalJson other, Score score, List<ScoredGame> games) {
        static RivalryJson of(Rivalry rivalry, Words words) {
            List<ScoredGame> games = rivalry.byTitle().entrySet().stream()
                    .map(each ->
                            new ScoredGame(each.getKey().game(), each.getKey().nameIn(words), each.getValue()))
                    .toList();
            return new RivalryJson(
                    RivalJson.of(rivalry.one(), words), RivalJson.of(rivalry.other(), words), rivalry.total(), games);
        }
    }

    record BestJson(RivalJson who, String name, int score, int played) {
        static BestJson of(BestScore best, Catalogue catalogue, Words words) {
            return new BestJson(
                    RivalJson.of(best.who(), words),
                    best.name(catalogue, words),
                    best.score().points(),
                    best.played());
        }
    }

    public static ScoresJson of(
            Scorebook book, Optional<String> game, Optional<YearMonth> month, Catalogue catalogue, Words words) {
        return new ScoresJson(
                book.titles().stream()
                        .map(Title::game)
                        .distinct()
                        .map(id -> new ScoredGame(id, new Title(id, Phrase.NONE).nameIn(words), null))
                        .toList(),
                Lists.transform(book.titles(), title -> new ScoredGame(title.id(), title.nameIn(words), null)),
                Lists.transform(book.months(), YearMonth::toString),
                Lists.transform(book.rivalries(game, month), rivalry -> RivalryJson.of(rivalry, words)),
                book.bests(game, month).stream()
                        .map(best -> BestJson.of(best, catalogue, words))
                        .toList());
    }
}
