package org.arkush.core.live;

import static org.arkush.core.support.TestServer.FRIEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.live.Remark.Saying;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Person;
import org.arkush.core.storage.NewsChannel;
import org.arkush.core.support.TwoServers;
import org.junit.jupiter.api.Test;

class RemarksTest extends TwoServers {
    private Instant now = Instant.EPOCH;

    private record Listener(Person person, List<Remark> heard) implements Follower {
        @Override
        public void hear(Remark remark) {
            heard.add(remark);
        }

        @Override
        public void refresh() {}

        @Override
        public void dismiss(Refusal reason) {}
    }

    @Test
    void onlyPlayersHearASeatAndOnlyFiveTimesAMinuteWithOneNudge() {
        Match match = server.startWithFriend();
        String id = match.header().id();
        Rooms rooms = server.get(Rooms.class);
        Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.UTC);
        Remarks remarks = new Remarks(rooms, server.get(NewsChannel.class), clock, new SecureRandom());
        Listener player = new Listener(FRIEND, new ArrayList<>());
        Listener watcher = new Listener(Person.NOBODY, new ArrayList<>());
        rooms.enter(match, player);
        rooms.enter(match, watcher);

        assertThat(Stream.of(
                                Saying.NUDGE,
                                Saying.NUDGE,
                                Saying.OOPS,
                                Saying.OOPS,
                                Saying.OOPS,
                                Saying.BYE,
                                Saying.HELLO)
                        .map(saying -> remarks.send(id, new Remark(Seat.ONE, saying))))
                .containsExactly(true, false, true, true, true, true, false);
        assertThat(remarks.send(id, new Remark(Seat.TWO, Saying.NUDGE))).isTrue();
        now = now.plus(Duration.ofMinutes(1));
        assertThat(remarks.send(id, new Remark(Seat.ONE, Saying.NUDGE))).isTrue();

        assertThat(player.heard()).hasSize(7);
        assertThat(watcher.heard()).isEmpty();
    }
}
