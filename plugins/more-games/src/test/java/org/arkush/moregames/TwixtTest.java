package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwixtTest {
    /** The seats put these pegs in turn, and seat 2 begins, so it owns the top and the bottom. */
    private static Playtest after(int size, String pegs) {
        Playtest match = Playtest.of(Packed.library("Twixt.java"), "game twixt", "set first=2", "set size=" + size);
        Stream.of(pegs.split(" ", -1)).forEach(peg -> match.play(match.waiting().get(0), "peg " + peg));
        return match;
    }

    private static GridPanel boardOf(Playtest match) {
        return (GridPanel) match.scene(0).panels().get(0);
    }

    private static List<String> linksIn(Playtest match) {
        GridPanel board = boardOf(match);
        return board.marks().stream()
                .filter(mark -> mark.figure() instanceof Figure.Link)
                .map(mark -> board.grid().name(mark.place()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"A1", "H8", "C1", "C8", "D4"})
    void aPegCannotStandInACornerOnTheOthersSidesOrOnAPeg(String point) {
        assertThat(after(8, "D4").refusal(1, "peg " + point)).contains("Choose a free point");
    }

    @Test
    void aLinkIsNotMadeAcrossTheOthersButOwnLinksMayCross() {
        assertThat(linksIn(after(8, "C3 B4 D5 D3"))).containsExactly("C3+D5");
        assertThat(linksIn(after(8, "C3 H2 D5 H4 B4 H6 D3"))).contains("C3+D5", "D3+B4");
    }

    @Test
    void whoeverJoinsTheirSidesWins() {
        assertThat(after(5, "B1 A2 C3 A4 B5").winners()).containsExactly(2);
        assertThat(after(5, "B1 A2 C1 C3 D1 E2").winners()).containsExactly(1);
    }

    @Test
    void linksThatOnlyCrossAreNotJoined() {
        Playtest match = after(6, "C1 A2 D3 A3 C2 A4 E3 F2 D5 F3 B6");
        assertThat(linksIn(match)).contains("C1+D3", "C2+E3", "E3+D5", "D5+B6");
        assertThat(match.isOver()).isFalse();
    }

    @Test
    void itIsADrawWhenTheSeatToMoveHasNoPoint() {
        Playtest match = after(5, "B2 B3 C2 C3 D2 D3 B1 B4 C1 C4 D1 D4 B5 A2 C5 A3 D5 A4");
        assertThat(match.winners()).isEmpty();
    }

    @Test
    void theFileCarriesAVariantForTheFullBoard() {
        Playtest match = Playtest.of(Packed.library("Twixt.java"), "game twixt-full");
        assertThat(boardOf(match).grid().width()).isEqualTo(24);
    }
}
