package org.arkush.api.open;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Tally;

/**
 * A game with no secrets that is played for points, and ends when the side to move has no move. The most then win: those
 * tied at the top share the win, and a tie of all is a draw. It gets the scores in the margin, the fact {@code score}, and
 * head starts in points. The message {@code ID.score} gets a seat and its score.
 *
 * @param <P> an immutable position
 */
public abstract class ScoringGame<P> extends OpenGame<P> {
    /** How many points a seat starts with. They stay with it if it changes sides. The host gives every such game this option. */
    public static final Option<Integer> SPARE_POINTS =
            Option.range("spare-points", 0, 99).orElse(0);

    /** The lead at which the computer takes its chance for three in four. */
    private static final double GOOD_LEAD = 4;

    protected abstract int score(P now, Seat side);

    /** Optional help for the computer: how many points this side, which is to move, stands to gain on the others. */
    protected OptionalDouble outlook(P now, Seat side) {
        return OptionalDouble.empty();
    }

    /** The points of a small head start. The others are about two and a half and four times that. */
    protected int smallHeadStart(Terms terms) {
        return 2;
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int small = smallHeadStart(terms);
        if (small > 0 && !terms.isAmended(OpenGames.OUTCOME)) {
            start.give(SPARE_POINTS, Math.min(99, start.bySize(small, small * 5 / 2, small * 4)));
        }
    }

    @Override
    public List<Text> explain(Terms terms) {
        Stream<Text> headStarts = terms.seats().stream()
                .filter(seat -> terms.get(SPARE_POINTS, seat) > 0)
                .map(seat -> Text.of("open.spare-points", seat, terms.get(SPARE_POINTS, seat)));
        return Immutables.joined(super.explain(terms), headStarts.toList());
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.ofEachSide(Fact.number("score", seen -> total(seen.view().match(), seen.seat(), seen.terms())));
    }

    @Internal
    @Override
    public List<Option<?>> sharedOptions() {
        return List.of(SPARE_POINTS, OpenGames.EXTRA_MOVES);
    }

    @Override
    protected List<Tally> tallies(P now, OpenMatch match, Terms terms) {
        return terms.seats().stream()
                .map(seat -> new Tally(say("score", seat, total(match, seat, terms)), List.of()))
                .toList();
    }

    /** It is never asked: give {@link #outlook} instead. */
    @Override
    protected final OptionalDouble prospects(P now, Seat side) {
        return OptionalDouble.empty();
    }

    /** It is never asked, since the scores decide. */
    @Override
    protected final Status.Over whenStuck(P now, Seat side, List<Seat> playing) {
        return Status.draw();
    }

    @Override
    Status.Over whenStuck(OpenMatchState<P> match, Table table) {
        if (table.seats().size() == 1) {
            return Status.finishedWith(total(match, Seat.ONE, table));
        }
        Status.Over end = Status.wonByMost(table.playing(), seat -> total(match, seat, table));
        // Those who are left have at least beaten the ones who resigned.
        return end.winners().isEmpty() && table.playing().size() < table.seats().size()
                ? new Status.Over(table.playing())
                : end;
    }

    @Override
    OptionalDouble prospects(OpenMatchState<P> match, Table table) {
        OptionalDouble outlook = outlook(match.now(), match.sideOf(match.mover()));
        if (outlook.isEmpty() || table.playing().size() == 1) {
            return OptionalDouble.empty();
        }
        int rivals = Integer.MIN_VALUE;
        for (Seat seat : table.playing()) {
            rivals = seat.equals(match.mover()) ? rivals : Math.max(rivals, total(match, seat, table));
        }
        double lead = outlook.getAsDouble() + total(match, match.mover(), table) - rivals;
        return OptionalDouble.of(0.5 + 0.5 * lead / (GOOD_LEAD + Math.abs(lead)));
    }

    @SuppressWarnings("unchecked") // A game is given only its own matches.
    private int total(OpenMatch match, Seat seat, Terms terms) {
        return score(((OpenMatchState<P>) match).now(), match.sideOf(seat)) + terms.get(SPARE_POINTS, seat);
    }
}
