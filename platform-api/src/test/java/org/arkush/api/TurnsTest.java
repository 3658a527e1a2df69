package org.arkush.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private static final Seat THREE = new Seat(3);
    private static final Turns FROM_TWO = Turns.start(List.of(Seat.ONE, Seat.TWO, THREE), Seat.TWO);
    private static final Turns ALONE = Turns.start(List.of(Seat.ONE), Seat.ONE);

    @Test
    void turnsGoRoundBySeatNumberAndARoundBeginsWithTheFirstSeat() {
        assertThat(moversAndRounds(FROM_TWO)).containsExactly("2/1", "3/1", "1/1", "2/2", "3/2");
    }

    @Test
    void roundsGoOnWithoutTheFirstSeat() {
        assertThat(moversAndRounds(FROM_TWO.without(Seat.TWO))).containsExactly("2/1", "3/1", "1/1", "3/2", "1/2");
    }

    @Test
    void aMissedTurnHasANumberButIsNotTaken() {
        Turns missing = FROM_TWO.missing(THREE, 1);

        assertThat(moversAndRounds(missing)).containsExactly("2/1", "1/1", "2/2", "3/2", "1/2");
        assertThat(missing.next().number()).isEqualTo(3);
        assertThat(List.of(Seat.ONE, Seat.TWO, THREE))
                .map(missing.next()::takenBy)
                .containsExactly(1, 1, 0);
    }

    @Test
    void aloneEachMissedTurnIsARound() {
        assertThat(ALONE.missing(Seat.ONE, 2).next().round()).isEqualTo(4);
    }

    @Test
    void theLastRoundIsPlayedOut() {
        Turns last = FROM_TWO.next().endingWithThisRound();

        assertThat(last.next().isOver()).isFalse();
        assertThat(last.next().next().isOver()).isTrue();
        assertThat(last.missing(Seat.ONE, 1).next().isOver()).isTrue();
        assertThat(last.next().next().endingWithThisRound().isOver()).isTrue();
    }

    @Test
    void theTurnsAreOverWhenNobodyIsLeftToPlayAgainst() {
        assertThat(FROM_TWO.without(THREE).isOver()).isFalse();
        assertThat(FROM_TWO.without(THREE).without(Seat.ONE).isOver()).isTrue();
        assertThat(ALONE.isOver()).isFalse();
        assertThat(ALONE.without(Seat.ONE).next().isOver()).isTrue();
    }

    @Test
    void anotherOrderStillPassesOverSeatsThatAreOutOrMustMissATurn() {
        assertThat(FROM_TWO.next(now -> Seat.ONE).mover()).isEqualTo(Seat.ONE);
        assertThat(FROM_TWO.without(THREE).next(now -> THREE).mover()).isEqualTo(Seat.ONE);
        assertThat(FROM_TWO.missing(Seat.ONE, 1).next(now -> now.after(now.after(now.mover()))))
                .returns(THREE, Turns::mover);
    }

    private static List<String> moversAndRounds(Turns start) {
        return Stream.iterate(start, Turns::next)
                .limit(5)
                .map(turns -> turns.mover().number() + "/" + turns.round())
                .toList();
    }
}
