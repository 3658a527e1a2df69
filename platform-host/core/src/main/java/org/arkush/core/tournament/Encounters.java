package org.arkush.core.tournament;

import java.util.Arrays;
import java.util.List;

/**
 * How often each two of a field have met, by their places in it. An odd field gets one more place, and to meet that one
 * is to have a bye or to play the computer.
 */
final class Encounters {
    private final List<Integer> field;
    private final int[][] times;

    Encounters(List<Integer> field, Meeting meeting) {
        int places = field.size() + field.size() % 2;
        this.field = field;
        this.times = new int[places][places];
        meeting.boards().forEach(this::note);
    }

    int places() {
        return times.length;
    }

    boolean isOdd(int place) {
        return place == field.size();
    }

    int between(int one, int other) {
        return times[one][other];
    }

    /** How many members the one in this place has still not met. */
    int strangersTo(int place) {
        return isOdd(place)
                ? 0
                : (int) Arrays.stream(times[place], 0, field.size())
                                .filter(count -> count == 0)
                                .count()
                        - 1;
    }

    private void note(Board board) {
        List<Integer> places = board.members().stream()
                .filter(member -> member != Board.COMPUTER)
                .map(field::indexOf)
                .toList();
        int one = places.get(0);
        int other = places.size() == 2 ? places.get(1) : field.size();
        if (one >= 0 && other >= 0 && other < places()) {
            times[one][other]++;
            times[other][one]++;
        }
    }
}
