package org.arkush.core.matches;

import static org.arkush.core.support.TestServer.attempt;
import static org.arkush.core.support.TestServer.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.support.TwoServers;
import org.arkush.engine.referee.Played;
import org.junit.jupiter.api.Test;

class MatchEventsTest extends TwoServers implements MatchListener {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    @Override
    public void changed(Match match) {
        heard.add("changed");
    }

    @Override
    public void moved(Match match, Played move) {
        heard.add(move.move().toString());
    }

    @Override
    public void ended(Match match, Status.Over outcome) {
        heard.add("ended");
    }

    @Test
    void eachStoredMoveAndTheEndAreAnnouncedOnceAndInOrder() {
        Match match = subscribedTo(server.start("human,human"));

        match.play(attempt(1, "add", "a"));
        match.play(attempt(1, "add", "a"));
        refusalOf(() -> match.play(attempt(1, "add")));
        store.beforeNextWrites(DISK_FAILS);
        refusalOf(() -> match.play(attempt(2, "add")));
        match.play(attempt(2, "abandon"));

        assertThat(heardOf(match)).containsExactly("changed", "add", "changed", "abandon", "allow", "ended");
    }

    @Test
    void anotherServersMoveAndANewNameAreOnlyChanges() {
        Match match = subscribedTo(server.start("human,human"));

        other.open(match).play(attempt(1, "resign"));
        match.catchUp();
        match.revise(now -> now.naming(Seat.ONE, "First"));

        assertThat(heardOf(match)).containsExactly("changed", "changed");
    }

    @Test
    void aListenerThatThrowsStopsNeitherTheMoveNorTheOtherListeners() {
        server.get(MatchEvents.class).subscribe(new MatchListener() {
            @Override
            public void moved(Match match, Played move) {
                throw new IllegalStateException("A faulty listener");
            }
        });
        Match match = subscribedTo(server.start("human,human"));

        match.play(attempt(1, "resign"));

        assertThat(heardOf(match)).containsExactly("changed", "resign", "ended");
    }

    private Match subscribedTo(Match match) {
        server.get(MatchEvents.class).subscribe(this);
        return match;
    }

    /** The mailbox runs its next change only when the listeners have heard of the last. */
    private List<String> heardOf(Match match) {
        match.catchUpIf(() -> false).join();
        return heard;
    }
}
