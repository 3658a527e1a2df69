package org.arkush.terminal.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.Paper;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Scene;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.junit.jupiter.api.Test;

/** The characters alone say whose each line and number is. */
class WithoutColourTest {
    private record Mark(String cells, Figure figure, Ink ink) {}

    @Test
    void aHighlightedTenHasBothItsBracketsAndTheSecondSidesNumbersHaveATick() {
        assertThat(drawn(Grid.latin(3, 1), false, number("B1", 10, Ink.OWN), highlight("B1")))
                .containsSequence("   A  B  C", " 1 . [10].");
        assertThat(drawn(Grid.latin(3, 1), false, number("A1", 7, Ink.OWN), number("B1", 7, Ink.ENEMY)))
                .containsSequence(" 1 7  7' .", "7 OWN   7' ENEMY");
    }

    @Test
    void eachSideDrawsALatticesLinesWithStrokesOfItsOwn() {
        assertThat(drawn(
                        Grid.latin(3, 2),
                        true,
                        line("A1 B1", Ink.OWN),
                        line("A1 B2", Ink.OWN),
                        line("B1 C1", Ink.ENEMY),
                        line("B1 C2", Ink.ENEMY)))
                .containsSequence(" 1 +───+┄┄┄+", "     ╲   ⠡", " 2 ·   +   +", "─ OWN   ┄ ENEMY");
    }

    @Test
    void aTallLatticeLeavesOutTheRowsThatAreFarFromEveryMark() {
        assertThat(drawn(Grid.latin(2, 30), true, line("A15 B15", Ink.OWN)))
                .filteredOn(row -> row.matches("[ 0-9]{2} [·+].*"))
                .map(row -> row.substring(0, 2))
                .containsExactly("12", "13", "14", "15", "16", "17", "18");
    }

    @Test
    void namedPlacesShowTheirNamesUntilTheyAreMarked() {
        assertThat(drawn(
                        Paper.triangle(2).grid(),
                        false,
                        number("B1", 10, Ink.OWN),
                        number("B2", 10, Ink.ENEMY),
                        highlight("B2")))
                .containsSequence("     (A1)", "", "   10  [10']");
    }

    @Test
    void linesBetweenNamedPlacesAreSolidOrDottedAndAreListedBySide() {
        List<String> rows = drawn(
                Paper.ring("A", "B", "C", "D", "E", "F").grid(), false, line("B F", Ink.OWN), line("C E", Ink.ENEMY));

        assertThat(rows).anyMatch(row -> row.matches(" *F⠤+B")).anyMatch(row -> row.matches(" *E[⠠⠄ ]+C"));
        assertThat(rows).endsWith("⠒⠒⠒ OWN: B–F   ⠂⠐⠀ ENEMY: C–E");
    }

    private static Mark number(String cell, int number, Ink ink) {
        return new Mark(cell, new Figure.Writing(Integer.toString(number)), ink);
    }

    private static Mark line(String ends, Ink ink) {
        return new Mark(ends, new Figure.Link(), ink);
    }

    private static Mark highlight(String cell) {
        return new Mark(cell, new Figure.Highlight(), Ink.NEUTRAL);
    }

    private static List<String> drawn(Grid grid, boolean lattice, Mark... marks) {
        List<GridMark> made = List.of(marks).stream()
                .map(mark -> new GridMark(
                        new Piece(grid.readCells(mark.cells())),
                        mark.figure(),
                        mark.ink(),
                        Text.verbatim(mark.ink().name())))
                .toList();
        Scene scene = Scene.of(new GridPanel("board", Text.verbatim("Board"), grid, made, List.of(), lattice));
        return new SceneArt(new Words(Catalogue.EMPTY.messages(), Language.EN), 80)
                .draw(scene).stream().map(row -> row.toString().stripTrailing()).toList();
    }
}
