package org.arkush.core.matches;

import static org.arkush.core.support.TestServer.FRIEND;
import static org.arkush.core.support.TestServer.attempt;
import static org.arkush.core.support.TestServer.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.support.TwoServers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Another server changes the match just before this one writes, or without its hearing of it. */
class RacesTest extends TwoServers {
    private Match match;
    private Match elsewhere;

    @BeforeEach
    void openOnBoth() {
        match = server.start("human,human", Seat.TWO);
        elsewhere = other.open(match);
    }

    @Test
    void theLoserOfARaceForOneTurnIsToldWhyAndShownTheWinnersMove() {
        Attempt mine = Attempt.in(match.progress().position(), Seat.ONE, Move.of("add mine"));
        store.beforeNextWrites(() -> elsewhere.play(attempt(1, "add theirs")));

        assertThat(refusalOf(() -> match.play(mine))).isEqualTo("match.stale");
        assertThat(store.linesOf(match)).containsExactly("1 add theirs");
        assertThat(match.progress().log()).hasSize(1);
    }

    @Test
    void aMoveThatLosesARaceButIsStillLegalIsStoredNext() {
        store.beforeNextWrites(() -> elsewhere.play(attempt(1, "add")));

        match.play(attempt(2, "resign"));

        assertThat(store.linesOf(match)).containsExactly("1 add", "2 resign");
    }

    @Test
    void aMoveThatAnswersOneFromAnotherServerIsPlayedThoughNoNewsOfThatHasCome() {
        elsewhere.play(attempt(1, "add"));

        match.play(attempt(2, "add"));

        assertThat(store.linesOf(match)).containsExactly("1 add", "2 add");
    }

    @Test
    void ofTwoWhoTakeTheLastSeatAtOnceTheLaterOnlyWatches() {
        Person late = Person.guest("late");
        store.beforeNextWrites(() -> join(elsewhere, FRIEND));

        assertThat(join(match, late).partOf(late)).contains(Part.WATCHING);
        assertThat(match.participants().holdersOf(Seat.TWO)).containsExactly(FRIEND.id());
    }

    @Test
    void aStoreThatWasRestoredFromABackupIsBelievedOverMemory() {
        Status atStart = match.progress().position().status();
        match.play(attempt(1, "add lost"));
        store.replace(match.header(), match.participants(), List.of(), atStart);

        assertThat(refusalOf(() -> match.play(attempt(2, "add")))).isEqualTo("move.not-your-turn");
        match.play(attempt(1, "add again"));
        assertThat(store.linesOf(match)).containsExactly("1 add again");
    }

    @Test
    void aMatchThatWasDeletedTakesNoMoreMoves() {
        store.erase(match);

        assertThat(refusalOf(() -> match.play(attempt(1, "add")))).isEqualTo("match.expired");
    }

    private static Participants join(Match match, Person person) {
        return match.revise(now -> now.with(person, now.free().isEmpty() ? Part.WATCHING : Part.playing(Seat.TWO)));
    }
}
