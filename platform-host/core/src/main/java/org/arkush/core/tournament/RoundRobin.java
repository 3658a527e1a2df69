package org.arkush.core.tournament;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.core.tournament.Matching.Pair;

/**
 * Everybody meets everybody once. A field that stays the same follows the circle method, and so needs the fewest
 * rounds. After somebody has come or gone, those with the most matches left are paired first.
 */
final class RoundRobin implements Pairing {
    /** More than keeping to the circle is worth in a whole round. */
    private static final int PER_MATCH_LEFT = 100;

    private final List<Integer> field;
    private final Encounters met;

    RoundRobin(Club club) {
        this.field = club.roster().active();
        this.met = new Encounters(field, club.meeting());
    }

    @Override
    public boolean isComplete() {
        return IntStream.range(0, field.size()).allMatch(place -> met.strangersTo(place) == 0);
    }

    @Override
    public List<Board> nextRound() {
        List<Pair> circle = IntStream.range(0, met.places() - 1)
                .mapToObj(this::turnOfTheCircle)
                .max(comparingLong(pairs -> pairs.stream().filter(this::isDue).count()))
                .orElseThrow();
        List<Board> boards = new ArrayList<>();
        List<Integer> idle = new ArrayList<>(field);
        for (Pair pair : Matching.cheapest(met.places(), (high, low) -> -worth(new Pair(high, low), circle))) {
            if (isDue(pair)) {
                Board board = seated(pair);
                boards.add(board);
                idle.removeAll(board.members());
            }
        }
        return Immutables.joined(boards, idle.stream().map(Board::bye).toList());
    }

    private int worth(Pair pair, List<Pair> circle) {
        int matchesLeft = met.strangersTo(pair.high()) + met.strangersTo(pair.low());
        return isDue(pair) ? PER_MATCH_LEFT * matchesLeft + (circle.contains(pair) ? 1 : 0) : 0;
    }

    private boolean isDue(Pair pair) {
        return !met.isOdd(pair.low()) && met.between(pair.high(), pair.low()) == 0;
    }

    /** The last place stays where it is, and the others move round it. */
    private List<Pair> turnOfTheCircle(int turn) {
        int moving = met.places() - 1;
        List<Pair> pairs = new ArrayList<>(List.of(new Pair(turn, moving)));
        for (int step = 1; step <= moving / 2; step++) {
            int one = (turn + step) % moving;
            int other = (turn - step + moving) % moving;
            pairs.add(new Pair(Math.min(one, other), Math.max(one, other)));
        }
        return pairs;
    }

    /** By this rule everybody begins half of their matches, as nearly as can be. */
    private Board seated(Pair pair) {
        int high = field.get(pair.high());
        int low = field.get(pair.low());
        return (pair.high() + pair.low()) % 2 == 1 ? Board.between(high, low) : Board.between(low, high);
    }
}
