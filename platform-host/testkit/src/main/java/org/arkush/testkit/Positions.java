package org.arkush.testkit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenMatch;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.referee.Simulation;
import org.arkush.engine.variants.Library;

/** The tree of a game with no secrets, to count its positions or to try every move. */
@Internal
public final class Positions {
    private final Referee referee;
    private final Simulation simulation;

    private Positions(Referee referee) {
        this.referee = referee;
        this.simulation = new Simulation(referee, Seed.ZERO.dice("positions", 0, 0));
    }

    /** Takes the header of a record. */
    public static Positions of(String... lines) {
        Library library = Playtest.library();
        return new Positions(Playtest.read(library, lines).referee(library.catalogue()));
    }

    /** The game's own position. */
    public static <P> P in(Position position, Class<P> type) {
        return ((OpenMatch) position.state()).position(type);
    }

    public Position start() {
        return referee.start();
    }

    public List<ListedMove> moves(Position position) {
        return position.status().isOver() ? List.of() : simulation.moves(position, false);
    }

    public Position after(Position position, ListedMove move) {
        return simulation.after(position, move).orElseThrow();
    }

    public Stream<Position> after(Position position) {
        return moves(position).stream().map(move -> after(position, move));
    }

    /** After so many random moves, or fewer if they end the match. */
    public Position atRandom(int moves, long seed) {
        Dice dice = Seed.of(seed).dice("positions", 0, 0);
        Position position = start();
        for (int made = 0; made < moves && !position.status().isOver(); made++) {
            position = after(position, dice.pick(moves(position)));
        }
        return position;
    }

    /** The result under best play by two seats: 1 for a win, 0 for a draw and -1 for a loss. */
    public int worthTo(Seat seat, Position position) {
        if (position.status() instanceof Status.Over end) {
            return end.winners().isEmpty() ? 0 : end.winners().contains(seat) ? 1 : -1;
        }
        int sign = position.status().awaited().contains(seat) ? 1 : -1;
        int best = -1;
        for (ListedMove move : moves(position)) {
            best = best == 1 ? 1 : Math.max(best, sign * worthTo(seat, after(position, move)));
        }
        return sign * best;
    }

    /** The position after the move that the search chooses. */
    public Position afterTheSearch(Position position, Bot.Level level) {
        Seat seat = position.status().awaited().get(0);
        return referee.play(position, seat, new BotTurn(referee, position, seat).ask(Optional.empty(), level))
                .position();
    }
}
