package org.arkush.core.scores;

import java.util.SortedMap;

/**
 * What two have played against each other. Every score is the first one's.
 *
 * @param byGame by the games' ids, with a game's variants counted in
 */
public record Rivalry(Rival one, Rival other, SortedMap<String, Score> byGame) {
    public Score total() {
        return byGame.values().stream().reduce(Score.NONE, Score::plus);
    }
}
