package org.arkush.core.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.Series;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.junit.jupiter.api.Test;

class ScorebookTest {
    private static final Seat THREE = new Seat(3);
    private static final String NEW_YEAR_IN_KYIV = "2025-12-31T22:30:00Z";

    private final Scorebook book = new Scorebook(Person.OPERATOR, ZoneId.of("Europe/Kiev"));

    @Test
    void ofThreeTheWinnerBeatsBothOthersAndJointWinnersDraw() {
        book.add(match(NEW_YEAR_IN_KYIV, List.of(THREE), "Ann", "Bo", "Cy"));
        book.add(match(NEW_YEAR_IN_KYIV, List.of(Seat.ONE, THREE), "ANN", "Di", "Cy"));

        assertThat(book.rivalries(Optional.empty(), Optional.empty()))
                .extracting(each -> each.one().name(), each -> each.other().name(), Rivalry::total)
                .containsExactly(
                        tuple(Text.verbatim("Ann"), Text.verbatim("Cy"), new Score(0, 1, 1)),
                        tuple(Text.verbatim("Ann"), Text.verbatim("Di"), new Score(1, 0, 0)),
                        tuple(Text.verbatim("Bo"), Text.verbatim("Cy"), new Score(0, 1, 0)),
                        tuple(Text.verbatim("Cy"), Text.verbatim("Di"), new Score(1, 0, 0)));
    }

    @Test
    void aMatchBelongsToTheMonthOfItsEndByTheReadersClock() {
        book.add(match("2025-12-31T21:30:00Z", List.of(Seat.ONE), "Ann", "Bo"));
        book.add(match(NEW_YEAR_IN_KYIV, List.of(), "Ann", "Bo"));

        assertThat(book.months()).containsExactly(YearMonth.of(2026, 1), YearMonth.of(2025, 12));
        assertThat(book.rivalries(Optional.empty(), Optional.of(YearMonth.of(2026, 1))))
                .extracting(Rivalry::total)
                .containsExactly(new Score(0, 0, 1));
    }

    @Test
    void aloneTheBestIsKeptForEachSetOfOptionsButNotForEachCourtesy() {
        book.add(match(NEW_YEAR_IN_KYIV, Map.of("track", "oval"), Status.finishedIn(30), "Ann"));
        book.add(match("2026-02-01T10:00:00Z", Map.of("track", "oval", "hints", "true"), Status.finishedIn(24), "Ann"));
        book.add(match(NEW_YEAR_IN_KYIV, Map.of("track", "snake"), Status.finishedWith(40), "Ann"));
        book.add(match(NEW_YEAR_IN_KYIV, Map.of("track", "snake"), Status.finishedWith(35), "Ann"));
        book.add(match(NEW_YEAR_IN_KYIV, Map.of("track", "snail"), Status.draw(), "Ann"));

        assertThat(book.bests(Optional.empty(), Optional.empty()))
                .extracting(best -> best.score().points(), Best::played)
                .containsExactly(tuple(24, 2), tuple(40, 2));
        assertThat(book.bests(Optional.of("game"), Optional.of(YearMonth.of(2026, 1))))
                .extracting(best -> best.score().points())
                .containsExactly(30, 40);
    }

    private static MatchSummary match(String ended, List<Seat> winners, String... names) {
        return match(ended, Map.of(), new Status.Over(winners), names);
    }

    private static MatchSummary match(String ended, Map<String, String> options, Status.Over end, String... names) {
        Participants participants = Participants.startedBy(Person.OPERATOR, List.of(), List.of());
        for (int index = 0; index < names.length; index++) {
            participants = participants.naming(new Seat(index + 1), names[index]);
        }
        MatchHeader header = new MatchHeader(
                "id",
                Proposal.of("game").with(List.of(), options),
                List.of(),
                Collections.nCopies(names.length, Player.HUMAN),
                Seed.of(1),
                Series.FIRST);
        return new MatchSummary(header, participants, end, 1, Instant.parse(ended));
    }
}
