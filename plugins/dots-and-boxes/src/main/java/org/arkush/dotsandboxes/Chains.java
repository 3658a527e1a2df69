package org.arkush.dotsandboxes;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;

/**
 * A field to try lines on and rub them out, seen as chains: runs of boxes that each have two sides open. It lists only the
 * lines that can matter, which go by their places among the field's free ones.
 */
final class Chains {
    /** Lies beyond the field's edge, and never closes. */
    private final int outside;

    /** Two for each line. */
    private final int[] boxesOf;

    private final int[][] linesOf;
    private final int[] openSides;
    private final boolean[] drawn;
    private int boxesLeft;
    private long hash;

    Chains(Field field) {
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

    /** Returns how many boxes it closes. */
    int draw(int line) {
        int closed = (--openSides[boxesOf[2 * line]] == 0 ? 1 : 0) + (--openSides[boxesOf[2 * line + 1]] == 0 ? 1 : 0);
        boxesLeft -= closed;
        toggle(line);
        return closed;
    }

    void rubOut(int line) {
        boxesLeft += (openSides[boxesOf[2 * line]]++ == 0 ? 1 : 0) + (openSides[boxesOf[2 * line + 1]]++ == 0 ? 1 : 0);
        toggle(line);
    }

    int boxesLeft() {
        return boxesLeft;
    }

    long hash() {
        return hash;
    }

    /** How many lines give nothing away. */
    int safeLines() {
        return (int) IntStream.range(0, drawn.length)
                .filter(line -> !drawn[line] && fewestOpenSides(line) > 2)
                .count();
    }

    /** The lines among which a best one is; or if not every sacrifice is wanted, those among which it most often is. */
    int[] worthTrying(boolean everySacrifice) {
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

    /** A box is always taken, but for a chain's last two and a loop's last four, which may be left to keep control. */
    private int captures(int[] lines) {
        int count = 0;
        for (int end = 0; end < boxesOf.length; end++) {
            if (!drawn[end / 2] && openSides[boxesOf[end]] == 1) {
                int declining = declining(end / 2, boxesOf[end ^ 1]);
                if (declining < 0) {
                    lines[0] = end / 2;
                    return 1;
                }
                count = added(lines, added(lines, count, end / 2), declining);
            }
        }
        return count;
    }

    /** The line that leaves the last boxes to the other player, where a capture leads into this box; or -1. */
    private int declining(int capture, int second) {
        if (openSides[second] != 2) {
            return -1;
        }
        int next = otherLineOf(second, capture);
        int third = across(next, second);
        boolean endsALoop = openSides[third] == 2 && openSides[across(otherLineOf(third, next), third)] == 1;
        return openSides[third] > 2 || endsALoop ? next : -1;
    }

    /** One line into each chain, the shortest first; or only into the shortest chain and the shortest loop. */
    private int sacrifices(int[] lines, int from, boolean all) {
        boolean[] seen = new boolean[drawn.length];
        int count = from;
        for (int line = 0; line < drawn.length; line++) {
            if (!drawn[line] && !seen[line] && fewestOpenSides(line) == 2) {
                lines[count++] = rankOfTheChainAt(line, seen);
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

    /** Its length, whether it is a loop, and a line inside it, as one number. Opened there, two boxes cannot be declined. */
    private int rankOfTheChainAt(int first, boolean[] seen) {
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

    private static int added(int[] lines, int count, int line) {
        for (int place = 0; place < count; place++) {
            if (lines[place] == line) {
                return count;
            }
        }
        lines[count] = line;
        return count + 1;
    }
}
