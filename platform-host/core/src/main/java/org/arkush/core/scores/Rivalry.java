package org.arkush.core.scores;

import java.util.SortedMap;

/**
 * What two have played against each other. Every score is the first one's.
 *
 * @param byTitle in the order of the titles' ids
 */
public record Rivalry(Rival one, Rival other, SortedMap<Title, Score> byTitle) {
    public Score total() {
        return byTitle.values().stream().reduce(Score.NONE, Score::plus);
    }
}
