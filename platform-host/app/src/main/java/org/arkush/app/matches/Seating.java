package org.arkush.app.matches;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.GameInfo;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.engine.bots.Player;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Who sits where, and what they are called. */
public record Seating(List<Player> players) {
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

    public List<Seat> humans() {
        return seats().stream().filter(seat -> at(seat).isHuman()).toList();
    }

    public static Text result(Status.Over over) {
        return over.winners().isEmpty()
                ? Text.of("headline.draw")
                : Text.of("headline.winners", over.winners(), over.winners().size());
    }

    /** Whether several people look at the one screen. */
    public boolean isShared() {
        return humans().size() > 1;
    }

    public Text nameOf(Seat seat) {
        if (at(seat).isHuman()) {
            return Text.of("seat.player", seat.number());
        }
        return players.size() - humans().size() == 1
                ? Text.of("seat.computer")
                : Text.of("seat.nth-computer", seat.number());
    }

    /** Whose turn it is, or who won. */
    public Text headline(Status status) {
        boolean alone = humans().size() == 1;
        if (status instanceof Status.Over over) {
            return alone && over.winners().equals(humans()) ? Text.of("headline.you-win") : result(over);
        }
        List<Seat> people = status.awaited().stream().filter(humans()::contains).toList();
        if (people.isEmpty()) {
            return Text.of("headline.thinking", status.awaited().get(0));
        }
        return alone ? Text.of("headline.your-turn") : Text.of("headline.turn-of", people.get(0));
    }
}
