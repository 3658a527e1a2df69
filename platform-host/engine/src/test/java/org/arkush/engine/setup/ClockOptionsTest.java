package org.arkush.engine.setup;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.arkush.api.Event;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.api.rules.HouseRule;
import org.arkush.engine.Pebbles;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClockOptionsTest {
    private static final Option<Integer> OWN_CLOCK =
            Option.range("clock", 1, 12).orElse(12);

    /** A game that was written before the host had these words. */
    private static final class Watchmaker extends Pebbles {
        @Override
        public GameInfo info() {
            return GameInfo.of("watchmaker", List.of("take", "timeout"), HEAP, TAKES, OWN_CLOCK);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5+3 | 5+3 | 300 | 30",
                "5 + 0 | 5+0 | 300 | 30",
                "0,5+1 | 0.5+1 | 30 | 10",
                "0+8 | 0+8 | 8 | 4",
                "30S | 30s | 30 | 10",
                "10 m | 10m | 600 | 60",
                "2d | 2d | 172800 | 17280"
            })
    void aClockIsReadAsItIsTyped(String typed, String stored, long seconds, long shortSeconds) {
        Setup setup = pebbles(Map.of("clock", typed));
        TimeControl control = ClockOptions.of(setup).controlsIn(setup).get(Seat.ONE);

        assertThat(setup.agreed().settings()).containsEntry("clock", stored);
        assertThat(control.allowance()).hasSeconds(seconds);
        assertThat(control.shortTime()).hasSeconds(shortSeconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "5", "0s", "0+0", "-5+3", "31d", "5:00", "99999999999999999999s"})
    void anythingElseIsRefusedWithBothForms(String typed) {
        assertThat(refusalOf(() -> pebbles(Map.of("clock", typed)))).contains("is not a clock", "5+3", "30s");
    }

    @Test
    void aMatchWithoutAClockHasTheSettingsThatItHadBeforeThereWereClocks() {
        assertThat(pebbles(Map.of("clock", "None", "on-timeout", "lose"))
                        .agreed()
                        .settings())
                .containsOnlyKeys("heap", "takes", "players", "first", "takebacks", "hints");
    }

    @Test
    void aGameKeepsItsOwnOptionAndVerbAndStillGetsClocks() {
        Proposal proposal = Proposal.of("watchmaker").with("clock", "7").with("first", "1");
        Setup untimed = Setup.of(proposal, Pebbles.catalogue(new Watchmaker()));
        assertThat(untimed.get(OWN_CLOCK)).isEqualTo(7);
        assertThat(ClockOptions.of(untimed).controlsIn(untimed)).isEmpty();

        Setup timed = untimed.with("match-clock", "5+3");
        assertThat(ClockOptions.of(timed).controlsIn(timed)).hasSize(2);
        Referee referee = new Referee(timed, Seed.of(1));
        Position start = referee.start();
        assertThat(referee.play(start, Seat.ONE, Move.of("timeout 1")).events())
                .map(Event::kind)
                .containsExactly("taken");
        assertThat(referee.timeout()).hasToString("resign timeout");
        assertThat(refusalOf(() -> referee.play(start, Seat.ONE, referee.timeout())))
                .startsWith("Only the clock");
        assertThat(referee.replay(start, Seat.ONE, referee.timeout()).events())
                .map(Event::kind)
                .containsExactly("timed-out");
    }

    @Test
    void aRuleTreatsATimeoutAsAResignation() {
        HouseRule rule =
                Pebbles.rule("legacy", rules -> rules.react("resigned", (event, table) -> List.of(Pebbles.add(5))));
        Proposal proposal = Proposal.of("pebbles").with(List.of("legacy"), Map.of("players", "3"));
        Referee referee = new Referee(Setup.of(proposal, Pebbles.catalogue(rule)), Seed.of(1));

        Position after =
                referee.replay(referee.start(), Seat.ONE, referee.timeout()).position();
        assertThat(((Pebbles.Heap) after.state()).left()).isEqualTo(15);
    }

    private static Setup pebbles(Map<String, String> settings) {
        return Setup.of(Proposal.of("pebbles").with(List.of(), settings), Pebbles.catalogue());
    }
}
