package org.arkush.core.live;

import static org.arkush.core.support.TestServer.FRIEND;
import static org.arkush.core.support.TestServer.HOST;
import static org.arkush.core.support.TestServer.attempt;
import static org.arkush.core.support.TestServer.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchEvents;
import org.arkush.core.matches.MatchListener;
import org.arkush.core.matches.Uptime;
import org.arkush.core.people.Part;
import org.arkush.core.screens.ClockReading;
import org.arkush.core.seats.Handovers;
import org.arkush.core.seats.Rematches;
import org.arkush.core.storage.ClockStore;
import org.arkush.core.support.TestServer;
import org.arkush.core.support.TwoServers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeoutsTest extends TwoServers {
    @Test
    void aTurnCostsItsTimeAndEarnsTheIncrement() {
        Match match = joined("clock", "1+3", "seat2.clock", "2+0");
        pass(10);
        match.play(attempt(1, "add"));
        pass(20);

        assertThat(shown(match)).isEqualTo("53 100*");
        assertThat(shown(other.open(match))).isEqualTo("53 100*");
    }

    @Test
    void timeForATurnIsNotSavedUp() {
        Match match = joined("clock", "30s");
        pass(10);
        assertThat(shown(match)).isEqualTo("20* 30");

        match.play(attempt(1, "add"));
        assertThat(shown(match)).isEqualTo("30 30*");
    }

    @Test
    void noClockRunsUntilAllHaveJoinedAndTheComputerHasNone() {
        Match match = server.start(Map.of("clock", "30s"), "human,human", Seat.TWO);
        pass(60);
        assertThat(shown(match)).isEqualTo("30 30");

        other.open(match).revise(now -> now.with(FRIEND, Part.playing(Seat.TWO)));
        assertThat(shown(server.open(match))).isEqualTo("30* 30");
        assertThat(shown(server.start(Map.of("clock", "30s"), "bot:easy,human")))
                .isEqualTo("30");
    }

    @Test
    void aRematchWaitsUntilBothHaveComeToIt() {
        Match match = joined("clock", "30s");
        match.play(attempt(1, "resign"));
        Match next = server.get(Rematches.class).after(match, HOST);

        next.attend(HOST, Optional.empty());
        assertThat(shown(next)).isEqualTo("30 30");
        next.attend(FRIEND, Optional.empty());
        assertThat(shown(next)).isEqualTo("30* 30");
    }

    @Test
    void aServerThatHasNeverSeenTheMatchEndsItWithNobodyThere() throws InterruptedException {
        BlockingQueue<Status.Over> ends = new LinkedBlockingQueue<>();
        other.get(MatchEvents.class).subscribe(new MatchListener() {
            @Override
            public void ended(Match match, Status.Over outcome) {
                ends.add(outcome);
            }
        });
        Match match = joined("clock", "30s");
        pass(30);

        other.get(Timeouts.class).poll();

        assertThat(ends.take().winners()).containsExactly(Seat.TWO);
        assertThat(store.linesOf(match)).containsExactly("1 timeout");
        assertThat(store.movesAfter(match.header().id(), 0).get(0).events())
                .containsExactly(Map.of("kind", "timed-out", "seat", 1));
        assertThat(shown(server.open(match))).isEqualTo("0 30");
        assertThat(server.get(ClockStore.class).isAnyRunning()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"lose, 1 timeout", "random, 1 add"})
    void twoServersStoreOneMoveForOneTimeout(String outcome, String line) {
        Match match = joined("clock", "30s", "on-timeout", outcome);
        Match copy = other.open(match);
        pass(29);
        match.enforceClocks().join();
        assertThat(store.linesOf(match)).isEmpty();

        pass(1);
        match.enforceClocks().join();
        copy.enforceClocks().join();
        assertThat(store.linesOf(match)).containsExactly(line);
    }

    @Test
    void aMoveThatComesTooLateIsRefusedAndNobodyCanSendATimeout() {
        Match match = joined("clock", "30s");
        assertThat(refusalOf(() -> match.play(attempt(1, "timeout")))).isEqualTo("move.timeout");

        pass(31);
        assertThat(refusalOf(() -> match.play(attempt(1, "add")))).isEqualTo("move.over");
        assertThat(store.linesOf(match)).containsExactly("1 timeout");
    }

    @Test
    void downtimeIsNotChargedNorIsAClockThatIsSetBack(@TempDir Path home) {
        Match match = joined("clock", "30s");
        pass(10);

        clock.advance(Duration.ofHours(3));
        assertThat(shown(match)).isEqualTo("20* 30");
        clock.advance(Duration.ofHours(-1));
        assertThat(shown(match)).isEqualTo("20* 30");
        clock.advance(Duration.ofSeconds(2));
        assertThat(shown(new TestServer(home, store, clock).open(match)))
                .as("after a quick restart")
                .isEqualTo("20* 30");
    }

    @Test
    void aPauseAndAddedTimeHoldOnAServerThatHasNotHeardOfThem() {
        Match match = joined("clock", "30s");
        Match leaders = other.open(match);
        pass(10);
        leaders.adjustClocks(Clocks::pause).join();
        leaders.adjustClocks(clocks -> clocks.add(Seat.ONE, Duration.ofSeconds(15)))
                .join();
        pass(60);

        match.enforceClocks().join();
        assertThat(shown(match)).isEqualTo("35 30");
        match.adjustClocks(Clocks::resume).join();
        pass(5);
        assertThat(shown(match)).isEqualTo("30* 30");
        assertThat(store.linesOf(match)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"30s, 10* 30", "1+15, 40* 55"})
    void aTakebackGivesBackNoTime(String control, String afterwards) {
        Match match = joined("clock", control);
        pass(20);
        match.play(attempt(1, "add"));
        match.play(attempt(1, "takeback"));
        pass(5);
        match.play(attempt(2, "allow"));

        assertThat(shown(match)).isEqualTo(afterwards);
    }

    @Test
    void askingStopsNobodysClockAndARandomMoveAgreesToNothing() {
        Match match = joined("clock", "30s", "on-timeout", "random");
        match.play(attempt(1, "abandon"));
        pass(30);
        match.enforceClocks().join();
        match.play(attempt(1, "abandon"));
        pass(30);
        match.enforceClocks().join();

        assertThat(store.linesOf(match))
                .containsExactly("1 abandon", "1 withdraw", "1 add", "1 abandon", "2 deny", "2 add");
    }

    @Test
    void aPlayerWithDaysLeftOnTheClockIsNotTakenToBeAway() {
        Match match = joined("clock", "3d");
        match.play(attempt(1, "add"));
        clock.advance(Duration.ofDays(2));

        assertThat(server.get(Handovers.class).abandonedSeats(match, HOST)).isEmpty();
        match.play(attempt(1, "abandon"));
        assertThat(store.linesOf(match)).containsExactly("1 add", "1 abandon");
    }

    private Match joined(String... settings) {
        Map<String, String> set = new HashMap<>();
        for (int index = 0; index < settings.length; index += 2) {
            set.put(settings[index], settings[index + 1]);
        }
        Match match = server.start(set, "human,human", Seat.TWO);
        match.revise(now -> now.with(FRIEND, Part.playing(Seat.TWO)));
        return match;
    }

    /** With the server up all the while. */
    private void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            clock.advance(Duration.ofSeconds(1));
            server.get(Uptime.class).beat();
        }
    }

    /** Each clock's seconds, with a star if it is running. */
    private static String shown(Match match) {
        return String.join(
                " ",
                ClockReading.of(match).orElseThrow().seats().stream()
                        .map(seat -> seat.left() / 1000 + (seat.running() ? "*" : ""))
                        .toList());
    }
}
