package org.arkush.core.screens;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Handover;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchHeader;
import org.arkush.engine.setup.Player;

/**
 * Who sits where and what they are called, as seen from one device.
 *
 * @param here the seats that are played from this device; none for a watcher
 * @param free the seats that wait for a friend to join
 * @param colours one for each seat
 */
public record Seating(
        List<Player> players,
        List<Seat> here,
        List<Seat> free,
        Map<Seat, String> names,
        List<Colour> colours,
        List<Handover> handovers,
        boolean inClub) {

    public static Seating of(Match match, Person person) {
        return of(match.header(), match.participants(), person);
    }

    public static Seating of(MatchHeader header, Participants participants, Person person) {
        List<Seat> here = participants.partOf(person).orElse(Part.WATCHING).seats();
        return new Seating(
                header.after(participants.handovers()).players(),
                here,
                participants.free(),
                participants.names(),
                Colour.dealt(seatsOf(header.players()), participants.colours()),
                participants.handovers(),
                header.series().club().isPresent());
    }

    public Player at(Seat seat) {
        return players.get(seat.number() - 1);
    }

    public Colour colourOf(Seat seat) {
        return colours.get(seat.number() - 1);
    }

    public List<Seat> seats() {
        return seatsOf(players);
    }

    private static List<Seat> seatsOf(List<Player> players) {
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

    public boolean hasPeopleElsewhere() {
        return seats().stream().anyMatch(seat -> at(seat).isHuman() && !here.contains(seat) && !free.contains(seat));
    }

    /** Whether a person at another device waits for a move from this one. */
    public boolean keepsOthersWaiting(Status status) {
        return awaitedHere(status).isPresent() && hasPeopleElsewhere();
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
