package org.arkush.engine.bots;

import org.arkush.api.Bot;

/**
 * How hard a level thinks in a game with no secrets.
 *
 * @param steps how far it searches; a move that is weighed is one step, and one that is played is several
 * @param blur how much luck is added to the promise of its own moves
 * @param careless the share of its moves that it makes with no search at all
 */
record Effort(int steps, double blur, double careless) {
    static Effort of(Bot.Level level) {
        return switch (level) {
            case GENTLE -> new Effort(0, 14, 1);
            case EASY -> new Effort(10_000, 5, 0.4);
            case NORMAL -> new Effort(150_000, 1.5, 0);
            case HARD -> new Effort(4_000_000, 0.02, 0);
        };
    }

    Effort atMost(int limit) {
        return new Effort(Math.min(steps, limit), blur, careless);
    }
}
