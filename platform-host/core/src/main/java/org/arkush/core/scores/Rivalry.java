package org.arkush.core.scores;

import java.util.SortedMap;

/**
 * The results of two players against each other, as {@code one} sees them.
 *
 * @param byTitle in the order of the titles' ids
 */
public record Rivalry(Rival one, Rival other, SortedMap<Title, Score> byTitle) {
    public Score total() {
        return byTitle.values().stream().reduce(Score.NONE, Score::plus);
    }
}
