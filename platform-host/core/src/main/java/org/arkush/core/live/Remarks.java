package org.arkush.core.live;

import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Seat;
import org.arkush.core.live.Remark.Saying;
import org.arkush.core.storage.NewsChannel;

/**
 * Passes remarks to the players who follow a match, on any server, and stores none. Every server counts all that it
 * hears of, so a seat gains nothing by spreading its remarks over several.
 */
@Singleton
public final class Remarks {
    private static final int MOST_IN_A_MINUTE = 5;
    private static final Duration MINUTE = Duration.ofMinutes(1);

    /** Begins a broadcast line, in which the server, the match, the seat and the saying follow. */
    static final String PREFIX = "remark ";

    private final Rooms rooms;
    private final NewsChannel news;
    private final Clock clock;
    private final String server;
    private final LoadingCache<Speaker, List<Said>> recent =
            CacheBuilder.newBuilder().expireAfterAccess(MINUTE).build(CacheLoader.from(() -> new ArrayList<>()));

    private record Speaker(String matchId, Seat seat) {}

    private record Said(Saying saying, Instant at) {}

    @Inject
    Remarks(Rooms rooms, NewsChannel news, Clock clock, SecureRandom random) {
        this.rooms = rooms;
        this.news = news;
        this.clock = clock;
        this.server = Long.toHexString(random.nextLong());
    }

    /** Returns false, and sends nothing, if the seat has said too much lately. */
    public boolean send(String matchId, Remark remark) {
        boolean sent = deliver(matchId, remark);
        if (sent) {
            String seat = Integer.toString(remark.seat().number());
            news.broadcast(List.of(PREFIX
                    + String.join(" ", server, matchId, seat, remark.saying().name())));
        }
        return sent;
    }

    void receive(String line) {
        List<String> fields = Splitter.on(' ').splitToList(line.substring(PREFIX.length()));
        if (!fields.get(0).equals(server)) {
            Seat seat = new Seat(Integer.parseInt(fields.get(2)));
            Saying.named(fields.get(3)).ifPresent(saying -> deliver(fields.get(1), new Remark(seat, saying)));
        }
    }

    private boolean deliver(String matchId, Remark remark) {
        if (!count(new Speaker(matchId, remark.seat()), remark.saying())) {
            return false;
        }
        rooms.of(matchId)
                .ifPresent(room -> room.followers().stream()
                        .filter(follower -> room.match()
                                .participants()
                                .partOf(follower.person())
                                .filter(part -> !part.seats().isEmpty())
                                .isPresent())
                        .forEach(follower -> follower.hear(remark)));
        return true;
    }

    /** Counts the saying if the seat may still say it. One of a minute's sayings may be a nudge. */
    private synchronized boolean count(Speaker speaker, Saying saying) {
        Instant now = clock.instant();
        List<Said> said = recent.getUnchecked(speaker);
        said.removeIf(earlier -> !earlier.at().plus(MINUTE).isAfter(now));
        boolean nagging = saying == Saying.NUDGE && said.stream().anyMatch(earlier -> earlier.saying() == saying);
        if (nagging || said.size() >= MOST_IN_A_MINUTE) {
            return false;
        }
        said.add(new Said(saying, now));
        return true;
    }
}
