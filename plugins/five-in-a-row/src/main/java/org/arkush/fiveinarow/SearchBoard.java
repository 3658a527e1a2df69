package org.arkush.fiveinarow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;

/**
 * A mutable board for {@link ThreatSpaceSearch}. It tracks how many marks each stretch lacks, and keeps a Zobrist hash.
 * The sides are 0 and 1 here.
 */
final class SearchBoard {
    /** Stretches that lack more marks than this are not tracked. */
    static final int MAX_LACKING = 4;

    private final int length;
    private final int[][] cellsOf;
    private final int[][] stretchesOf;
    private final boolean[] taken;
    private final int[][] marks;

    /** The stretches with no opposing mark, indexed by side and then by how many marks they lack. */
    private final BitSet[][] lacking = new BitSet[2][MAX_LACKING + 1];

    private long hash;
    private int marksTried;

    SearchBoard(Board board) {
        this.length = board.stretches().length;
        this.cellsOf = board.stretches().cells;
        this.stretchesOf = board.stretches().byCell();
        this.taken = new boolean[stretchesOf.length];
        this.marks = new int[2][cellsOf.length];
        for (BitSet[] ofASide : lacking) {
            Arrays.setAll(ofASide, lack -> new BitSet(cellsOf.length));
            if (length <= MAX_LACKING) {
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
            updateLacking(stretch, side, marks[side][stretch]++);
        }
    }

    void undo(int cell, int side) {
        toggle(cell, side);
        for (int stretch : stretchesOf[cell]) {
            updateLacking(stretch, side, --marks[side][stretch]);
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

    /** The empty cells of a side's stretches that lack at most this many marks. */
    BitSet gaps(int side, int maxLacking) {
        BitSet gaps = new BitSet();
        for (int lack = 1; lack <= maxLacking; lack++) {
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

    /** The {@link #gaps} that lie in at least {@code minStretches} such stretches, most threatening first. */
    int[] gapsInOrder(int side, int maxLacking, int minStretches) {
        BitSet gaps = gaps(side, maxLacking);
        int[] ranked = new int[gaps.cardinality()];
        int size = 0;
        for (int cell = gaps.nextSetBit(0); cell >= 0; cell = gaps.nextSetBit(cell + 1)) {
            int stretches = 0;
            int weight = 0;
            for (int stretch : stretchesOf[cell]) {
                int lack = length - marks[side][stretch];
                if (lack <= maxLacking && marks[1 - side][stretch] == 0) {
                    stretches++;
                    weight += 1 << (2 * (MAX_LACKING - lack));
                }
            }
            if (stretches >= minStretches) {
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

    /**
     * Updates {@link #lacking} for a stretch whose count of a side's marks went from {@code fewer} to one more, or
     * back.
     */
    private void updateLacking(int stretch, int side, int fewer) {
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
        if (lack <= MAX_LACKING) {
            lacking[side][lack].flip(stretch);
        }
    }
}
