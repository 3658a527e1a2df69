package org.arkush.api;

/**
 * What kind of game it is. The launcher's front page groups games by this, and it has no effect on the rules. A later
 * release may add more kinds.
 *
 * @see GameInfo#withCategory
 */
public enum GameCategory {
    /** Players find what is hidden, or work out a secret. */
    SEEKING,
    /** Players draw freehand or aim by eye. */
    DRAWING,
    /** Players line up their marks. */
    ROWS,
    /** Players take room on the paper, or shut each other in. */
    TERRITORY,
    /** Ball games and races. */
    SPORT,
    /** Games with letters and words. */
    WORDS,
    /** Puzzles, and short games of counting and thinking ahead. */
    PUZZLES,
    /** Any other game, and every game that does not say what kind it is. */
    OTHER
}
