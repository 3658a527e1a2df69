package org.arkush.core.matches;

import static org.arkush.core.support.TestServer.attempt;
import static org.arkush.core.support.TestServer.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Seat;
import org.arkush.core.support.TwoServers;
import org.junit.jupiter.api.Test;

class ConsentsTest extends TwoServers {
    private static final Duration DAY = Duration.ofDays(1);

    @Test
    void theComputerAFreeSeatAndTheAskersOwnSeatAllowAtOnce() {
        for (Match match : List.of(
                server.start("human,bot:easy"), server.start("human,human", Seat.TWO), server.start("human,human"))) {
            match.play(attempt(1, "add"));
            match.play(attempt(1, "takeback"));
            match.play(attempt(1, "abandon"));

            assertThat(store.linesOf(match)).containsExactly("1 add", "1 takeback", "2 allow", "1 abandon", "2 allow");
        }
    }

    @Test
    void aFriendWhoHasBeenAwaitedForADayIsNotAskedAboutCallingOff() {
        Match match = server.startWithFriend();
        match.play(attempt(1, "add"));
        clock.advance(DAY);

        match.play(attempt(1, "abandon"));

        assertThat(store.linesOf(match)).endsWith("1 abandon", "2 allow");
    }

    @Test
    void aFriendIsAskedAboutATakebackHoweverLongTheyHaveBeenAway() {
        Match match = server.startWithFriend();
        match.play(attempt(1, "add"));
        clock.advance(DAY);

        match.play(attempt(1, "takeback"));
        clock.advance(DAY);

        assertThat(store.linesOf(server.open(match))).endsWith("1 takeback");
    }

    @Test
    void theAskersOwnDelayDoesNotCountButADayWithNoAnswerDoes() {
        Match match = server.startWithFriend();
        clock.advance(DAY);
        match.play(attempt(1, "abandon"));

        clock.advance(DAY.minusSeconds(1));
        assertThat(store.linesOf(server.open(match))).containsExactly("1 abandon");
        clock.advance(Duration.ofSeconds(1));
        assertThat(store.linesOf(server.open(match))).containsExactly("1 abandon", "2 allow");
    }

    @Test
    void aQuestionThatNeedsNoAnswerIsNeverShown() {
        Match match = server.start("human,bot:easy");
        List<Integer> movesShown = new ArrayList<>();
        Runnable look = () -> movesShown.add(match.progress().log().size());
        store.beforeNextWrites(look, look);

        match.play(attempt(1, "abandon"));
        look.run();

        assertThat(movesShown).containsExactly(0, 0, 2);
    }

    @Test
    void aConsentThatCouldNotBeStoredIsStoredWhenTheRequestIsSentAgain() {
        Match match = server.start("human,bot:easy");
        store.beforeNextWrites(() -> {}, DISK_FAILS);

        assertThat(refusalOf(() -> match.play(attempt(1, "abandon", "a")))).isEqualTo("disk-failed");
        match.play(attempt(1, "abandon", "a"));

        assertThat(store.linesOf(match)).containsExactly("1 abandon", "2 allow");
    }

    @Test
    void aConsentThatAnotherServerStoresFirstIsNotStoredTwice() {
        Match match = server.start("human,bot:easy");
        store.beforeNextWrites(() -> {}, () -> other.open(match));

        match.play(attempt(1, "abandon"));

        assertThat(store.linesOf(match)).containsExactly("1 abandon", "2 allow");
        assertThat(match.progress().position().status().isOver()).isTrue();
    }
}
