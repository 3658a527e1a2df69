package org.arkush.core.screens;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.core.matches.Match;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.Participants;
import org.arkush.engine.setup.Player;

/**
 * Who sits where and what they are called, as seen from one device.
 *
 * @param here the seats that are played from it; none for a watcher
 * @param free the seats that wait for a friend to join
 */
public record Seating(List<Player> players, List<Seat> here, List<Seat> free, Map<Seat, String> names) {

    public static Seating of(Match match, String visitor) {
        return of(match.header(), match.participants(), visitor);
    }

    public static Seating of(MatchHeader header, Participants participants, String visitor) {
        List<Seat> here =
                participants.member(visitor).map(Participants.Member::seats).orElse(List.of());
        return new Seating(header.players(), here, participants.free(), participants.names());
    }

    public Player at(Seat seat) {
        return players.get(seat.number() - 1);
    }

    public List<Seat> seats() {
        return IntStream.rangeClosed(1, players.size()).mapToObj(Seat::new).toList();
    }

    public Optional<Seat> awaitedHere(Status status) {
        for (Seat seat : status.awaited()) {
            if (here.contains(seat)) {
                return Optional.of(seat);
            }
        }
        return Optional.empty();
    }

    /** Whether several people look at the one screen. */
    public boolean isShared() {
        return here.size() > 1;
    }

    public Text nameOf(Seat seat) {
        if (names.containsKey(seat)) {
            return Text.verbatim(names.get(seat));
        } else if (at(seat).isHuman()) {
            return Text.of("seat.player", seat.number());
        }
        return players.stream().filter(player -> !player.isHuman()).count() == 1
                ? Text.of("seat.computer")
                : Text.of("seat.nth-computer", seat.number());
    }
}
