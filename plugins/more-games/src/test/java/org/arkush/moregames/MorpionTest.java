package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MorpionTest {
    private static final Grid PAGE = Grid.latin(30, 30);

    @ParameterizedTest
    @CsvSource({
        "5, N11:Q11+Q11:Q14+Q14:T14+T14:T17+Q17:T17+Q17:Q20+N20:Q20+N17:N20+K17:N17+K14:K17+K14:N14+N11:N14",
        "4, N12:P12+P12:P14+P14:R14+R14:R16+P16:R16+P16:P18+N18:P18+N16:N18+L16:N16+L14:L16+L14:N14+N12:N14"
    })
    void itStartsWithTheOutlineOfACross(int line, String outline) {
        assertThat(marksOf(morpion("set line=" + line)))
                .containsExactlyInAnyOrderElementsOf(
                        PAGE.readPieces(outline).get(0).cells());
    }

    @Test
    void aLineIsNamedByItsEndsInEitherOrderOrLeftOutWhereOnlyOneFits() {
        Playtest match = morpion();
        match.play(1, "cross M13 O11:K15");
        match.play(1, "cross N10");

        assertThat(match.record()).contains("cross M13 K15:O11", "cross N10 N10:N14");
        assertThat(match.refusal(1, "cross A1")).contains("cannot be played");
        assertThat(match.refusal(1, "cross R11 M11:Q11")).contains("cannot be played");
    }

    @Test
    void whereSeveralLinesFitAMarkAloneIsRefusedAndASecondTapChooses() {
        Playtest match = morpion();
        match.play(1, "cross O14");

        assertThat(match.refusal(1, "cross P14")).contains("cross P14 O14:S14", "cross P14 P14:T14");
        assertThat(offered(match).answers())
                .filteredOn(answer -> answer.taps().get(0).equals("P-14"))
                .map(answer -> answer.taps().get(1) + " " + answer.details())
                .containsExactlyInAnyOrder("O-14 P14 O14:S14", "S-14 P14 O14:S14", "T-14 P14 P14:T14");
    }

    @ParameterizedTest
    @CsvSource({"5, true", "5, false", "4, true", "4, false"})
    void theMovesAreAlwaysThoseThatAFullLookAtThePageFindsAndTheScoreIsTheLines(int length, boolean touching) {
        Playtest match = morpion("set line=" + length, "set touching=" + touching);
        List<List<Cell>> drawn = new ArrayList<>();
        Random random = new Random(length);
        while (!match.isOver()) {
            List<String> moves = offered(match).details().toList();
            assertThat(moves).containsExactlyInAnyOrderElementsOf(allMoves(marksOf(match), drawn, length, touching));
            String move = moves.get(random.nextInt(moves.size()));
            List<Cell> cells = PAGE.readEnds(move);
            drawn.add(cells.get(1).lineTo(cells.get(2)));
            match.play(1, "cross " + move);
        }

        assertThat(allMoves(marksOf(match), drawn, length, touching)).isEmpty();
        assertThat(match.winners()).isEmpty();
        assertThat(match.say(paperOf(match).tallies().get(0).label())).isEqualTo("Lines: " + drawn.size());
    }

    /** Two straight lines that have two points in common run the same way. */
    private static List<String> allMoves(Set<Cell> marks, List<List<Cell>> drawn, int length, boolean touching) {
        List<String> moves = new ArrayList<>();
        for (Cell from : PAGE.cells()) {
            for (Cell way : List.of(new Cell(1, 0), new Cell(1, -1), new Cell(0, 1), new Cell(1, 1))) {
                Cell to = from.shifted((length - 1) * way.column(), (length - 1) * way.row());
                List<Cell> blank = new ArrayList<>(from.lineTo(to));
                blank.removeAll(marks);
                int beyond = touching ? 0 : 1;
                List<Cell> reach = from.shifted(-beyond * way.column(), -beyond * way.row())
                        .lineTo(to.shifted(beyond * way.column(), beyond * way.row()));
                if (PAGE.contains(to)
                        && blank.size() == 1
                        && drawn.stream()
                                .allMatch(line ->
                                        line.stream().filter(reach::contains).count() < 2)) {
                    moves.add(name(blank.get(0)) + " " + name(from) + ":" + name(to));
                }
            }
        }
        return moves;
    }

    private static String name(Cell point) {
        return PAGE.name(Piece.of(point));
    }

    private static Playtest morpion(String... settings) {
        return Playtest.of(Packed.library("Morpion.java"), "game morpion", String.join("\n", settings));
    }

    private static Input.Places offered(Playtest match) {
        return (Input.Places) match.scene(1).prompts().get(0).input();
    }

    private static GridPanel paperOf(Playtest match) {
        return (GridPanel) match.scene(1).panels().get(0);
    }

    private static Set<Cell> marksOf(Playtest match) {
        Set<Cell> marks = new HashSet<>();
        paperOf(match).marks().stream()
                .filter(mark -> mark.figure() instanceof Figure.Doodle)
                .forEach(mark -> marks.addAll(mark.place().cells()));
        return marks;
    }
}
