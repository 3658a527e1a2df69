package org.arkush.core.tournament;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.core.tournament.Matching.Pair;

/** Each round pairs those with like points. Every fault of a pairing has a cost, and the cheapest round is played. */
final class Swiss implements Pairing {
    private static final double REPEAT = 1e8;
    private static final double LOPSIDED_BEGINNINGS = 1e6;
    private static final double POINT_APART = 4000;
    private static final double UNEVEN_BEGINNINGS = 3000;

    private final int roundsLeft;
    private final List<Table.Row> rows;
    private final List<Integer> field;
    private final Multiset<Double> withPoints = HashMultiset.create();
    private final Encounters met;
    private final Beginnings beginnings;

    Swiss(Club club) {
        this.roundsLeft = club.plan().rounds() - club.meeting().rounds().size();
        this.rows = Immutables.only(Table.of(club), row -> !row.member().withdrawn());
        this.field = rows.stream().map(row -> row.member().id()).toList();
        this.met = new Encounters(field, club.meeting());
        this.beginnings = new Beginnings(club.meeting());
        rows.forEach(row -> withPoints.add(row.points()));
    }

    @Override
    public boolean isComplete() {
        return roundsLeft <= 0;
    }

    @Override
    public List<Board> nextRound() {
        List<Pair> cheapest = Matching.cheapest(
                met.places(),
                (high, low) ->
                        REPEAT * met.between(high, low) + (met.isOdd(low) ? costOfBye(high) : costOfMatch(high, low)));
        List<Board> boards = new ArrayList<>();
        List<Board> byes = new ArrayList<>();
        for (Pair pair : Foresight.orBetter(cheapest, met, roundsLeft)) {
            if (met.isOdd(pair.low())) {
                byes.add(Board.bye(field.get(pair.high())));
            } else {
                boards.add(beginnings.seat(field.get(pair.high()), field.get(pair.low())));
            }
        }
        return Immutables.joined(boards, byes);
    }

    /** A bye is a free point, so it goes as low in the table as it can. */
    private double costOfBye(int place) {
        double aboveLast = rows.get(place).points() - rows.get(rows.size() - 1).points();
        return 4 * POINT_APART * aboveLast * (aboveLast + 1) + 4 * (rows.size() - place);
    }

    /** Among those with the same points, the upper half meets the lower half. */
    private double costOfMatch(int high, int low) {
        Table.Row upper = rows.get(high);
        Table.Row lower = rows.get(low);
        double apart = upper.points() - lower.points();
        int usualGap = apart == 0 ? withPoints.count(upper.points()) / 2 : 1;
        int clash = beginnings.clash(upper.member().id(), lower.member().id());
        return POINT_APART * apart * apart
                + (clash > 1 ? LOPSIDED_BEGINNINGS : UNEVEN_BEGINNINGS * clash)
                + Math.abs(low - high - usualGap);
    }
}
