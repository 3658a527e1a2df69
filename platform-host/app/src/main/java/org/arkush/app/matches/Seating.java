package org.arkush.app.matches;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.GameInfo;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.app.store.Company;
import org.arkush.app.store.MatchHeader;
import org.arkush.engine.bots.Player;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/**
 * Who sits where and what they are called, as seen from one device.
 *
 * @param here the seats that are played from it; none for a watcher
 * @param free the seats that wait for a friend to join
 */
public record Seating(List<Player> players, List<Seat> here, List<Seat> free, Map<Seat, String> names) {
    /** With all the people at this device, and unnamed. */
    public Seating(List<Player> players) {
        this(
                players,
                IntStream.rangeClosed(1, players.size())
                        .filter(number -> players.get(number - 1).isHuman())
                        .mapToObj(Seat::new)
                        .toList(),
                List.of(),
                Map.of());
    }

    public static Seating of(MatchHeader header, Company company, String visitor) {
        List<Seat> here = company.member(visitor).map(Company.Member::seats).orElse(List.of());
        return new Seating(header.players(), here, company.free(), company.names());
    }

    /** Checks the proposal for this many players, or for the game's usual number if there are none. */
    public static Setup setupFor(Proposal proposal, List<Player> players, Catalogue catalogue) {
        Setup setup = Setup.of(proposal, catalogue);
        GameInfo game = setup.game().info();
        if (players.isEmpty() || players.size() == setup.seats().size()) {
            return setup;
        } else if (players.size() < game.fewestSeats() || players.size() > game.mostSeats()) {
            throw new Refusal(
                    game.fewestSeats() == game.mostSeats() ? "match.seat-count" : "match.seat-range",
                    players.size(),
                    game.fewestSeats(),
                    game.mostSeats());
        }
        return Setup.of(proposal.with(List.of(), Map.of(Setting.PLAYERS, Integer.toString(players.size()))), catalogue);
    }

    /** One person against the computer. */
    public static List<Player> usual(int seats) {
        return IntStream.range(0, seats)
                .mapToObj(index -> index == 0 ? Player.HUMAN : Player.bot(Bot.Level.NORMAL))
                .toList();
    }

    public Player at(Seat seat) {
        return players.get(seat.number() - 1);
    }

    public List<Seat> seats() {
        return IntStream.rangeClosed(1, players.size()).mapToObj(Seat::new).toList();
    }

    /** Refuses a seat that is not played from this device. */
    public Seat requireHere(Seat seat) {
        if (!here.contains(seat)) {
            throw new NotYours(seat);
        }
        return seat;
    }

    public Optional<Seat> awaitedHere(Status status) {
        for (Seat seat : status.awaited()) {
            if (here.contains(seat)) {
                return Optional.of(seat);
            }
        }
        return Optional.empty();
    }

    public static Text result(Status.Over over) {
        return over.winners().isEmpty()
                ? Text.of("headline.draw")
                : Text.of("headline.winners", over.winners(), over.winners().size());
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

    /** Whose turn it is, or who won. */
    public Text headline(Status status) {
        boolean alone = here.size() == 1;
        if (status instanceof Status.Over over) {
            return alone && over.winners().equals(here) ? Text.of("headline.you-win") : result(over);
        }
        Optional<Seat> own = awaitedHere(status);
        if (own.isPresent()) {
            return alone ? Text.of("headline.your-turn") : Text.of("headline.turn-of", own.get());
        }
        Seat awaited = status.awaited().get(0);
        if (free.contains(awaited)) {
            return Text.of("headline.waiting-for-friend");
        }
        return Text.of(at(awaited).isHuman() ? "headline.turn-of" : "headline.thinking", awaited);
    }

    /** The seat is the computer's or another person's. */
    public static final class NotYours extends Refusal {
        NotYours(Seat seat) {
            super("match.not-your-seat", seat.number());
        }
    }
}
