package org.arkush.dotsandboxes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.open.ListedMove;
import org.arkush.engine.referee.Position;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.Positions;
import org.junit.jupiter.api.Test;

class EndgameSolverTest {
    @Property(seed = "1", tries = 12)
    void theLastLinesArePlayedPerfectly(@ForAll long seed, @ForAll boolean careful) {
        Positions tree = Positions.of("game dots-and-boxes", "set width=4", "set height=3", "seed " + seed);
        Position position = tree.atRandom(3, seed);
        while (tree.moves(position).size() > 17) {
            position = tree.afterTheSearch(position, careful ? Bot.Level.NORMAL : Bot.Level.GENTLE);
        }
        Field field = Positions.in(position, Field.class);
        List<ListedMove> lines = field.free();
        int[] margins = marginsOf(field);
        for (int open = margins.length - 1; open > 0; ) {
            ListedMove line = new EndgameSolver(field).best().get(0);
            Field next = field.with(line, Seat.ONE);
            int rest = open - (1 << lines.indexOf(line));

            assertThat(marginAfter(field.boxesLeft() - next.boxesLeft(), margins[rest]))
                    .isEqualTo(margins[open]);
            field = next;
            open = rest;
        }
    }

    @Test
    void hardLeavesTheLastTwoBoxesOfAChainToKeepControl() {
        Playtest match = Playtest.of("game dots-and-boxes", "set width=5", "set height=2", "set first=1");
        for (int row = 1; row <= 3; row++) {
            for (String line : List.of("A%d:B%<d", "B%d:C%<d", "C%d:D%<d", "D%d:E%<d", "E%d:F%<d")) {
                match.play(match.waiting().get(0), "line " + line.formatted(row));
            }
        }
        match.play(2, "line A1:A2");
        while (match.waiting().contains(1)) {
            match.play(1, match.botMove(1, Bot.Level.HARD));
        }

        assertThat(match.events())
                .last()
                .satisfies(line -> assertThat(line.field("boxes")).isEqualTo("0"));
        assertThat(match.record()).endsWith("1 line D1:D2\n1 line F1:F2\n");
    }

    /** For every set of the free lines, the margin of the player to move if only those are left. */
    private static int[] marginsOf(Field field) {
        List<List<Cell>> beside = field.free().stream().map(field::boxesBeside).toList();
        Map<Cell, Integer> linesOf = new HashMap<>();
        IntStream.range(0, beside.size())
                .forEach(line -> beside.get(line).forEach(box -> linesOf.merge(box, 1 << line, Integer::sum)));
        int[][] sides = beside.stream()
                .map(boxes -> boxes.stream().mapToInt(linesOf::get).toArray())
                .toArray(int[][]::new);
        int[] margins = new int[1 << beside.size()];
        for (int open = 1; open < margins.length; open++) {
            margins[open] = Integer.MIN_VALUE;
            for (int line = 0; line < sides.length; line++) {
                int closed = 0;
                for (int box : sides[line]) {
                    closed += (box & open) == 1 << line ? 1 : 0;
                }
                if ((open & (1 << line)) != 0) {
                    margins[open] = Math.max(margins[open], marginAfter(closed, margins[open - (1 << line)]));
                }
            }
        }
        return margins;
    }

    private static int marginAfter(int closed, int then) {
        return closed > 0 ? closed + then : -then;
    }
}
