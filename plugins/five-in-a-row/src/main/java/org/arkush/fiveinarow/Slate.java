package org.arkush.fiveinarow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;

/** A board to try marks on and rub them out, which keeps track of what each stretch lacks. Sides are 0 and 1 here. */
final class Slate {
    /** Stretches that lack more marks than this are not kept track of. */
    static final int MOST_LACKING = 4;

    private final int length;
    private final int[][] cellsOf;
    private final int[][] stretchesOf;
    private final boolean[] taken;
    private final int[][] marks;

    /** By side and by how many marks they lack, the stretches with none of the other side's. */
    private final BitSet[][] lacking = new BitSet[2][MOST_LACKING + 1];

    private long hash;
    private int marksTried;

    Slate(Board board) {
        this.length = board.stretches().length;
        this.cellsOf = board.stretches().cells;
        this.stretchesOf = board.stretches().byCell();
        this.taken = new boolean[stretchesOf.length];
        this.marks = new int[2][cellsOf.length];
        for (BitSet[] ofASide : lacking) {
            Arrays.setAll(ofASide, lack -> new BitSet(cellsOf.length));
            if (length <= MOST_LACKING) {
                ofASide[length].set(0, cellsOf.length);
            }
        }
        for (int cell = 0; cell < taken.length; cell++) {
            if (board.marks().at(cell) > 0) {
                put(cell, board.marks().at(cell) - 1);
            }
        }
    }

    void put(int cell, int side) {
        marksTried++;
        toggle(cell, side);
        for (int stretch : stretchesOf[cell]) {
            refile(stretch, side, marks[side][stretch]++);
        }
    }

    void rubOut(int cell, int side) {
        toggle(cell, side);
        for (int stretch : stretchesOf[cell]) {
            refile(stretch, side, --marks[side][stretch]);
        }
    }

    int marksTried() {
        return marksTried;
    }

    long hash() {
        return hash;
    }

    int count(int side, int lack) {
        return lacking[side][lack].cardinality();
    }

    /** The empty cells of a side's stretches that lack no more than so many marks. */
    BitSet gaps(int side, int most) {
        BitSet gaps = new BitSet();
        for (int lack = 1; lack <= most; lack++) {
            BitSet stretches = lacking[side][lack];
            for (int each = stretches.nextSetBit(0); each >= 0; each = stretches.nextSetBit(each + 1)) {
                for (int cell : cellsOf[each]) {
                    if (!taken[cell]) {
                        gaps.set(cell);
                    }
                }
            }
        }
        return gaps;
    }

    /** The same cells, if they lie in at least so many of those stretches, with the weightiest first. */
    int[] gapsInOrder(int side, int most, int fewestStretches) {
        BitSet gaps = gaps(side, most);
        int[] ranked = new int[gaps.cardinality()];
        int size = 0;
        for (int cell = gaps.nextSetBit(0); cell >= 0; cell = gaps.nextSetBit(cell + 1)) {
            int stretches = 0;
            int weight = 0;
            for (int stretch : stretchesOf[cell]) {
                int lack = length - marks[side][stretch];
                if (lack <= most && marks[1 - side][stretch] == 0) {
                    stretches++;
                    weight += 1 << (2 * (MOST_LACKING - lack));
                }
            }
            if (stretches >= fewestStretches) {
                ranked[size++] = cell - weight * taken.length;
            }
        }
        int[] cells = Arrays.copyOf(ranked, size);
        Arrays.sort(cells);
        Arrays.setAll(cells, place -> Math.floorMod(cells[place], taken.length));
        return cells;
    }

    private void toggle(int cell, int side) {
        taken[cell] = !taken[cell];
        hash ^= new SplittableRandom(2L * cell + side).nextLong();
    }

    /** For a stretch that has gone from so many of a side's marks to one more, or back. */
    private void refile(int stretch, int side, int fewer) {
        int others = marks[1 - side][stretch];
        if (others == 0) {
            flip(side, length - fewer, stretch);
            flip(side, length - fewer - 1, stretch);
        }
        if (fewer == 0) {
            flip(1 - side, length - others, stretch);
        }
    }

    private void flip(int side, int lack, int stretch) {
        if (lack <= MOST_LACKING) {
            lacking[side][lack].flip(stretch);
        }
    }
}
