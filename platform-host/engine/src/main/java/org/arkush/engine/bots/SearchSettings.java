package org.arkush.engine.bots;

import org.arkush.api.Bot;

/**
 * How hard the search works at one level.
 *
 * @param steps how far it searches; a move that is weighed is one step, and one that is played is several
 * @param noise how much randomness is added to the ratings of its own moves
 * @param carelessRate the share of its moves at which it looks no further than the move itself
 * @param solves whether it asks a solver which moves are best, and tries to work that out itself
 */
record SearchSettings(int steps, double noise, double carelessRate, boolean solves) {
    static SearchSettings of(Bot.Level level) {
        return switch (level) {
            case GENTLE -> new SearchSettings(0, 14, 1, false);
            case EASY -> new SearchSettings(6_000, 6, 0.5, false);
            case NORMAL -> new SearchSettings(80_000, 2, 0.1, false);
            case HARD -> new SearchSettings(4_000_000, 0.02, 0, true);
        };
    }

    SearchSettings atMost(int limit) {
        return limit >= steps ? this : new SearchSettings(limit, noise, carelessRate, false);
    }
}
