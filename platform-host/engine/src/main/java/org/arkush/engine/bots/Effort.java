package org.arkush.engine.bots;

import org.arkush.api.Bot;

/**
 * How hard a level thinks in a game with no secrets.
 *
 * @param steps how far it searches; a move that is weighed is one step, and one that is played is several
 * @param blur how much luck is added to the promise of its own moves
 * @param careless the share of its moves at which it looks no further than the move itself
 * @param expert whether it asks the game which moves are best
 */
record Effort(int steps, double blur, double careless, boolean expert) {
    static Effort of(Bot.Level level) {
        return switch (level) {
            case GENTLE -> new Effort(0, 14, 1, false);
            case EASY -> new Effort(6_000, 6, 0.5, false);
            case NORMAL -> new Effort(80_000, 2, 0.1, false);
            case HARD -> new Effort(4_000_000, 0.02, 0, true);
        };
    }

    Effort atMost(int limit) {
        return new Effort(Math.min(steps, limit), blur, careless, expert && limit >= steps);
    }
}
