package org.arkush.core.live;

import static org.arkush.core.support.TestServer.attempt;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchEvents;
import org.arkush.core.matches.MatchListener;
import org.arkush.core.support.TwoServers;
import org.arkush.engine.referee.Played;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AutoplayTest extends TwoServers implements MatchListener {
    private final BlockingQueue<Seat> movers = new LinkedBlockingQueue<>();

    @BeforeEach
    void listen() {
        server.get(MatchEvents.class).subscribe(server.get(Autoplay.class));
        server.get(MatchEvents.class).subscribe(this);
    }

    @Override
    public void moved(Match match, Played move) {
        movers.add(move.seat());
    }

    @Test
    void theComputerRepliesToAMoveThatIsAnnounced() throws InterruptedException {
        server.start("human,bot:easy").play(attempt(1, "add"));

        assertThat(List.of(movers.take(), movers.take())).containsExactly(Seat.ONE, Seat.TWO);
    }

    @Test
    void aMatchThatAnotherServerHasLeftWaitingIsPlayedToItsEnd() throws InterruptedException {
        Match left = other.start("bot:easy,bot:easy");
        clock.advance(Duration.ofSeconds(3));

        server.get(Autoplay.class).resumeStalledBots();

        assertThat(List.of(movers.take(), movers.take(), movers.take(), movers.take()))
                .containsExactly(Seat.ONE, Seat.TWO, Seat.ONE, Seat.TWO);
        assertThat(other.open(left).progress().position().status().isOver()).isTrue();
    }
}
