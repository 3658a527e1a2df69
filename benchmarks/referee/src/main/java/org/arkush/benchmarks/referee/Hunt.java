package org.arkush.benchmarks.referee;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.GridPanel;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;

/**
 * A bot sinks a whole fleet in a refereed match of sea battle. Its prey fires at water first, so as not to win.
 *
 * @param hider the bot that lays the prey's fleet; with none, every legal layout is as likely as any other
 */
record Hunt(Setup setup, Bot.Level hunter, Optional<Bot.Level> hider) {
    private static final Seat HUNTER = Seat.ONE;
    private static final Seat PREY = Seat.TWO;
    private static final Move AT_RANDOM = Move.of("place random");

    /** Returns how many shots it took, and reports the nanoseconds that each of the bots' moves took. */
    int shots(Seed seed, LongConsumer thinking) {
        Referee referee = new Referee(setup, seed);
        Played own = referee.play(referee.start(), HUNTER, AT_RANDOM);
        Move hiding = hider.map(level -> timed(referee, own.position(), PREY, level, thinking))
                .orElse(AT_RANDOM);
        Position position = referee.play(own.position(), PREY, hiding).position();
        Deque<Move> replies = waterFirst(referee, own);
        int shots = 0;
        while (!position.status().isOver()) {
            if (position.status().awaited().contains(HUNTER)) {
                Move shot = timed(referee, position, HUNTER, hunter, thinking);
                position = referee.play(position, HUNTER, shot).position();
                shots++;
            } else {
                position = referee.play(position, PREY, replies.pop()).position();
            }
        }
        if (replies.isEmpty()) {
            throw new IllegalStateException("The prey won first, so the count would be too low");
        }
        return shots;
    }

    private static Move timed(Referee referee, Position position, Seat seat, Bot.Level level, LongConsumer thinking) {
        long start = System.nanoTime();
        Move move = Bundled.botMove(referee, position, seat, level);
        thinking.accept(System.nanoTime() - start);
        return move;
    }

    private static Deque<Move> waterFirst(Referee referee, Played placed) {
        Grid grid = ((GridPanel) referee.scene(placed.position(), Viewer.SPECTATOR)
                        .panels()
                        .get(0))
                .grid();
        List<Piece> fleet = grid.readPieces(placed.move().details());
        return new ArrayDeque<>(grid.cells().stream()
                .sorted(Comparator.comparing(cell -> fleet.stream().anyMatch(ship -> ship.contains(cell))))
                .map(cell -> new Move("fire", grid.name(cell)))
                .toList());
    }
}
