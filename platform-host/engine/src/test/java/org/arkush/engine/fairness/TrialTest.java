package org.arkush.engine.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arkush.api.rules.HouseRule;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.Test;

/** With no bot of its own, pebbles is played by its one suggestion, so the size of the heap decides who wins. */
class TrialTest {
    @Test
    void theSeatsTakeTurnsToBeginWhateverTheSetupSays() {
        Trial trial = trial(Pebbles.catalogue(), Map.of("heap", "5", "first", "2"));
        assertThat(played(trial, 10)).isEqualTo(new Fairness(10, 0, 10, List.of(5, 5), 5, 0));
    }

    @Test
    void amongFourEachBeginsAsOften() {
        Trial trial = trial(Pebbles.catalogue(), Map.of("heap", "6", "players", "4"));
        assertThat(played(trial, 8)).isEqualTo(new Fairness(8, 0, 0, List.of(2, 2, 2, 2), 6, 0));
    }

    @Test
    void aGameThatNeverEndsIsStopped() {
        Fairness findings = played(endless(), 2);
        assertThat(findings.unfinished()).isEqualTo(2);
        assertThat(findings.verdict()).isEqualTo(Fairness.Verdict.ENDLESS);
    }

    @Test
    void aBoundedTrialCountsWholeRoundsAndEndsWhenItsStepsAreSpent() {
        Trial trial = trial(Pebbles.catalogue(), Map.of("heap", "10", "players", "3"));
        Fairness findings = finished(new BoundedTrial(trial, 500_000));
        assertThat(findings.games() % 3).isZero();
        assertThat(findings).isEqualTo(played(trial, findings.games()));
        assertThat(finished(new BoundedTrial(trial, 2_000_000)).games()).isGreaterThan(3 * findings.games());
    }

    @Test
    void whereNoGameFitsTheStepsItCannotTell() {
        Fairness findings = finished(new BoundedTrial(endless(), 100_000));
        assertThat(findings).isEqualTo(new Fairness(1, 0, 0, List.of(0, 0), 0, 1));
        assertThat(findings.verdict()).isEqualTo(Fairness.Verdict.CANNOT_TELL);
    }

    private static Trial endless() {
        HouseRule refill =
                Pebbles.rule("refill", rules -> rules.react("taken", (event, now) -> List.of(Pebbles.add(1))));
        return trial(Pebbles.catalogue(refill), Map.of(), "refill");
    }

    private static Trial trial(Catalogue catalogue, Map<String, String> settings, String... rules) {
        return new Trial(Setup.of(Proposal.of("pebbles").with(List.of(rules), settings), catalogue), Seed.ZERO);
    }

    private static Fairness played(Trial trial, int games) {
        return Fairness.of(IntStream.range(0, games).mapToObj(trial::play).toList(), trial.seats());
    }

    private static Fairness finished(BoundedTrial trial) {
        while (trial.progress() < 1) {
            trial.advance();
        }
        return trial.findings();
    }
}
