package org.arkush.engine.bots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenMatch;
import org.arkush.engine.referee.Position;
import org.arkush.engine.work.Cancellation;

/**
 * Plays a game for one seat: it plays many games out at random, and makes the first move of the best. Each play-out
 * rolls the same dice at every turn of a match. So the best one is found again at the next turn, and is followed until a
 * better one turns up, although nothing is remembered.
 */
final class SoloSearch {
    private static final int MOST_PLAY_OUTS = 1_000;

    /** Of two play-outs that end equally well, the shorter is better. */
    private static final Comparator<PlayOut> BY_RESULT =
            Comparator.comparingDouble(PlayOut::value).thenComparingInt(playOut -> -playOut.length());

    private record PlayOut(ListedMove first, double value, int length) {}

    private final Lookahead lookahead;
    private final int steps;
    private final long salt;

    /** The salt must be the same throughout a match. */
    SoloSearch(Lookahead lookahead, int steps, long salt) {
        this.lookahead = lookahead;
        this.steps = steps;
        this.salt = salt;
    }

    ListedMove best(Position position, List<ListedMove> moves) {
        int limit = lookahead.steps() + steps;
        int made = ((OpenMatch) position.state()).made().size();
        List<PlayOut> tried = new ArrayList<>();
        do {
            Cancellation.check();
            tried.add(playOut(position, moves, salt + ((long) tried.size() << Integer.SIZE) + made));
        } while (moves.size() > 1 && tried.size() < MOST_PLAY_OUTS && lookahead.steps() < limit);
        return Collections.max(tried, BY_RESULT).first();
    }

    private PlayOut playOut(Position from, List<ListedMove> moves, long seed) {
        ListedMove first = pick(from, moves, seed);
        Optional<Position> reached = lookahead.after(from, first);
        for (int length = 1; reached.isPresent() && length < Lookahead.LONGEST_PLAY_OUT; length++) {
            Position position = reached.get();
            if (position.status() instanceof Status.Over end) {
                return new PlayOut(first, valueOf(end), length);
            }
            List<ListedMove> open = lookahead.moves(position, false);
            reached =
                    open.isEmpty() ? Optional.empty() : lookahead.after(position, pick(position, open, seed + length));
        }
        return new PlayOut(first, Double.NEGATIVE_INFINITY, Lookahead.LONGEST_PLAY_OUT);
    }

    private ListedMove pick(Position position, List<ListedMove> moves, long seed) {
        return lookahead.mostPromising(position, moves, Lookahead.PLAY_OUT_NOISE, new SplittableRandom(seed)::nextLong);
    }

    private static double valueOf(Status.Over end) {
        return end.score()
                .map(score -> (double) (score.fewerIsBetter() ? -score.points() : score.points()))
                .orElse(end.winners().isEmpty() ? -Double.MAX_VALUE : Double.MAX_VALUE);
    }
}
