package org.arkush.engine.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.List;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FairnessTest {
    private static final Words WORDS = new Words(Catalogue.EMPTY.messages(), Language.EN);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # games | draws | first | by seat     | unfinished
              400   | 0     | 204   | 195 205     | 0  | FAIR
              100   | 1     | 81    | 44 55       | 0  | UNFAIR
              100   | 0     | 50    | 25 75       | 0  | UNFAIR
              100   | 0     | 61    | 50 50       | 0  | NEARLY_FAIR
              2000  | 0     | 1080  | 1000 1000   | 0  | NEARLY_FAIR
              20    | 0     | 13    | 10 10       | 0  | CANNOT_TELL
              20    | 0     | 19    | 9 11        | 0  | UNFAIR
              10    | 6     | 2     | 2 2         | 0  | CANNOT_TELL
              100   | 90    | 9     | 5 5         | 0  | DRAWN
              10    | 0     | 1     | 1 1         | 8  | ENDLESS
              1     | 0     | 0     | 0 0         | 1  | CANNOT_TELL
              600   | 0     | 205   | 198 200 202 | 0  | FAIR
              10    | 3     | 7     | 7           | 0  | SOLO
            """)
    void theVerdictGoesNoFurtherThanTheGamesBearOut(
            int games, int draws, int first, String bySeat, int unfinished, Fairness.Verdict verdict) {
        List<Integer> wins =
                Splitter.on(' ').splitToStream(bySeat).map(Integer::valueOf).toList();
        Fairness findings = new Fairness(games, draws, first, wins, 30, unfinished);
        assertThat(findings.verdict()).isEqualTo(verdict);
        assertThat(said(findings)).noneMatch(line -> line.contains("fairness.") || line.contains("{"));
    }

    @Test
    void aFirstMoversLeadIsToldThoughTheSeatsAreLevel() {
        assertThat(said(new Fairness(100, 1, 81, List.of(44, 55), 30, 0)))
                .containsExactly(
                        "It is not fair.",
                        "It is better to go first: that player wins 82% of the games that are not drawn.",
                        "No player has a clear advantage.",
                        "A game takes about 30 moves.",
                        "1 was a draw.",
                        "The computer played 100 games against itself, so each percentage may be off by 12 points.");
    }

    @Test
    void ofFourSeatsOneMayBeBehindWithNobodySurelyAhead() {
        assertThat(said(new Fairness(100, 0, 25, List.of(31, 31, 8, 30), 30, 0)))
                .contains("Player 3 has the worse side, with only 8% of the wins.");
    }

    @Test
    void sharedWinsRaiseWhatAnEvenShareIs() {
        Fairness findings = new Fairness(600, 0, 300, List.of(300, 300, 300), 30, 0);
        assertThat(findings.bars()).extracting(Fairness.Bar::fair).containsOnly(0.5);
        assertThat(findings.verdict()).isEqualTo(Fairness.Verdict.FAIR);
    }

    private static List<String> said(Fairness findings) {
        return findings.inWords().stream().map(WORDS::say).toList();
    }
}
