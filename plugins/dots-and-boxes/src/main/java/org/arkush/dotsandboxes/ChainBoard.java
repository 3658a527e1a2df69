package org.arkush.dotsandboxes;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;

/**
 * A mutable board for {@link EndgameSolver}, with its move generation. A chain is a run of boxes that each have two
 * open sides. A line is identified by its index in {@link Field#free}.
 */
final class ChainBoard {
    /** The index of a dummy box beyond the field's edge. It never closes. */
    private final int outside;

    /** The two boxes beside line {@code i} are at {@code 2 * i} and {@code 2 * i + 1}. */
    private final int[] boxesOf;

    private final int[][] linesOf;
    private final int[] openSides;
    private final boolean[] drawn;
    private int boxesLeft;
    private long hash;

    ChainBoard(Field field) {
        Grid dots = field.boxes().grid();
        List<List<Cell>> beside = field.free().stream().map(field::boxesBeside).toList();
        this.outside = dots.area();
        this.boxesOf = IntStream.range(0, 2 * beside.size())
                .map(end -> end % 2 < beside.get(end / 2).size()
                        ? dots.indexOf(beside.get(end / 2).get(end % 2))
                        : outside)
                .toArray();
        this.linesOf = IntStream.rangeClosed(0, outside)
                .mapToObj(box -> IntStream.range(0, boxesOf.length)
                        .filter(end -> boxesOf[end] == box)
                        .map(end -> end / 2)
                        .toArray())
                .toArray(int[][]::new);
        this.openSides = Stream.of(linesOf).mapToInt(lines -> lines.length).toArray();
        this.openSides[outside] += Field.SIDES;
        this.drawn = new boolean[beside.size()];
        this.boxesLeft = field.boxesLeft();
    }

    /** Draws a line, and returns how many boxes it closes. */
    int draw(int line) {
        int closed = (--openSides[boxesOf[2 * line]] == 0 ? 1 : 0) + (--openSides[boxesOf[2 * line + 1]] == 0 ? 1 : 0);
        boxesLeft -= closed;
        toggle(line);
        return closed;
    }

    void undo(int line) {
        boxesLeft += (openSides[boxesOf[2 * line]]++ == 0 ? 1 : 0) + (openSides[boxesOf[2 * line + 1]]++ == 0 ? 1 : 0);
        toggle(line);
    }

    int boxesLeft() {
        return boxesLeft;
    }

    long hash() {
        return hash;
    }

    /** How many lines can be drawn without offering the opponent a box. */
    int safeLines() {
        return (int) IntStream.range(0, drawn.length)
                .filter(line -> !drawn[line] && fewestOpenSides(line) > 2)
                .count();
    }

    /** The lines to search. With {@code everySacrifice} they include a best move; without it they usually do. */
    int[] candidates(boolean everySacrifice) {
        int[] lines = new int[drawn.length];
        int count = captures(lines);
        if (count == 0) {
            for (int line = 0; line < drawn.length; line++) {
                if (!drawn[line] && fewestOpenSides(line) > 2) {
                    lines[count++] = line;
                }
            }
            count = count == 0 || everySacrifice ? sacrifices(lines, count, everySacrifice) : count;
        }
        return Arrays.copyOf(lines, count);
    }

    /**
     * Lists the captures. Taking a box is always right, except that a chain's last two boxes or a loop's last four may
     * be declined to keep control. That is the double-dealing move.
     */
    private int captures(int[] lines) {
        int count = 0;
        for (int end = 0; end < boxesOf.length; end++) {
            if (!drawn[end / 2] && openSides[boxesOf[end]] == 1) {
                int doubleDealingLine = doubleDealingLine(end / 2, boxesOf[end ^ 1]);
                if (doubleDealingLine < 0) {
                    lines[0] = end / 2;
                    return 1;
                }
                count = addIfAbsent(lines, addIfAbsent(lines, count, end / 2), doubleDealingLine);
            }
        }
        return count;
    }

    /** The double-dealing line for a capture that leads into the box {@code second}, or -1 if there is none. */
    private int doubleDealingLine(int capture, int second) {
        if (openSides[second] != 2) {
            return -1;
        }
        int next = otherLineOf(second, capture);
        int third = across(next, second);
        boolean endsALoop = openSides[third] == 2 && openSides[across(otherLineOf(third, next), third)] == 1;
        return openSides[third] > 2 || endsALoop ? next : -1;
    }

    /**
     * Lists one line that opens each chain, shortest chain first. Unless {@code all} is set, only the shortest chain
     * and the shortest loop are listed.
     */
    private int sacrifices(int[] lines, int from, boolean all) {
        boolean[] seen = new boolean[drawn.length];
        int count = from;
        for (int line = 0; line < drawn.length; line++) {
            if (!drawn[line] && !seen[line] && fewestOpenSides(line) == 2) {
                lines[count++] = sortKeyOfChainAt(line, seen);
            }
        }
        Arrays.sort(lines, from, count);
        boolean[] kindIsKept = new boolean[2];
        int kept = from;
        for (int place = from; place < count; place++) {
            int kind = lines[place] / drawn.length % 2;
            if (all || !kindIsKept[kind]) {
                kindIsKept[kind] = true;
                lines[kept++] = lines[place] % drawn.length;
            }
        }
        return kept;
    }

    /**
     * Packs the chain's length, whether it is a loop, and an inner line into one sortable number. A chain of two boxes
     * that is opened at its inner line cannot be declined.
     */
    private int sortKeyOfChainAt(int first, boolean[] seen) {
        int inner = first;
        int length = 0;
        boolean loop = false;
        seen[first] = true;
        for (int end = 2 * first; end <= 2 * first + 1 && !loop; end++) {
            int line = first;
            for (int box = boxesOf[end]; openSides[box] == 2 && !loop; box = across(line, box)) {
                inner = openSides[across(line, box)] == 2 ? line : inner;
                line = otherLineOf(box, line);
                loop = line == first;
                seen[line] = true;
                length++;
            }
        }
        return (2 * length + (loop ? 1 : 0)) * drawn.length + inner;
    }

    private int fewestOpenSides(int line) {
        return Math.min(openSides[boxesOf[2 * line]], openSides[boxesOf[2 * line + 1]]);
    }

    private int across(int line, int box) {
        return boxesOf[2 * line] + boxesOf[2 * line + 1] - box;
    }

    private int otherLineOf(int box, int line) {
        int place = 0;
        while (linesOf[box][place] == line || drawn[linesOf[box][place]]) {
            place++;
        }
        return linesOf[box][place];
    }

    private void toggle(int line) {
        drawn[line] = !drawn[line];
        hash ^= new SplittableRandom(line).nextLong();
    }

    private static int addIfAbsent(int[] lines, int count, int line) {
        for (int place = 0; place < count; place++) {
            if (lines[place] == line) {
                return count;
            }
        }
        lines[count] = line;
        return count + 1;
    }
}
