package org.arkush.core.live;

import static org.arkush.core.support.TestServer.HOST;
import static org.arkush.core.support.TestServer.attempt;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchEvents;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.support.TwoServers;
import org.arkush.core.threads.Waits;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RoomsTest extends TwoServers implements Follower {
    private final List<String> shown = new CopyOnWriteArrayList<>();
    private Match match;
    private Rooms rooms;

    @BeforeEach
    void start() {
        match = server.startWithFriend();
        rooms = server.get(Rooms.class);
        server.get(MatchEvents.class).subscribe(rooms);
    }

    @Override
    public Person person() {
        return HOST;
    }

    @Override
    public void refresh() {
        shown.add("move " + match.progress().log().size());
    }

    @Override
    public void dismiss(Refusal reason) {
        shown.add(reason.reason().key());
    }

    @Test
    void aFollowerIsShownThisServersMovesAndThoseThatItHearsOf() {
        rooms.enter(match, this);
        match.play(attempt(1, "add"));
        awaitMailbox();
        other.open(match).play(attempt(2, "add"));

        server.get(RoomUpdater.class).changed(new MatchNews(match.header().id(), 2, 1));

        awaitMailbox();
        assertThat(shown).containsExactly("move 1", "move 2");
    }

    @Test
    void aMoveThatComesBetweenOpeningAMatchAndEnteringItsRoomIsNotMissed() {
        other.open(match).play(attempt(1, "add"));
        server.get(RoomUpdater.class).changed(new MatchNews(match.header().id(), 1, 1));

        Room room = rooms.enter(match, this);

        assertThat(room.match().progress().log()).hasSize(1);
    }

    @Test
    void theFollowersOfADeletedMatchAreDismissed() {
        rooms.enter(match, this);
        store.erase(match);

        server.get(RoomUpdater.class)
                .changed(MatchNews.ofDeletion(match.header().id()));

        awaitMailbox();
        assertThat(shown).containsExactly("match.expired");
    }

    @Test
    void aSeatOnAServerThatFallsSilentIsPresentForThreeMoreReports() {
        Room room = rooms.enter(match, this);
        rooms.receivePresence("other-server " + match.header().id() + " ! 2");

        clock.advance(Waits.USUAL.presenceReport().multipliedBy(3));
        rooms.reportPresence();
        assertThat(room.present()).containsExactlyInAnyOrder(Seat.ONE, Seat.TWO);

        clock.advance(Duration.ofMillis(1));
        rooms.reportPresence();
        assertThat(room.present()).containsExactly(Seat.ONE);
    }

    @Test
    void anotherServerTellsWhichOfItsSeatsAreLooking() {
        Room room = rooms.enter(match, this);
        rooms.receivePresence("other-server " + match.header().id() + " ! 2");
        assertThat(rooms.lookingAt(match)).containsExactlyInAnyOrder(Seat.ONE, Seat.TWO);

        rooms.receivePresence("other-server " + match.header().id() + " ! 2-");
        assertThat(rooms.lookingAt(match)).containsExactly(Seat.ONE);
        assertThat(room.present()).containsExactlyInAnyOrder(Seat.ONE, Seat.TWO);
    }

    private void awaitMailbox() {
        match.catchUpIf(() -> false).join();
    }
}
