package org.arkush.seabattle.internal.layout;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.grid.Cell;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.Clue;

/** What is certain about each cell of a sea, and the clues that are not used up yet. */
final class Knowledge {
    enum Fact {
        OPEN,
        WATER,
        SHIP,
        WRECK
    }

    /** A clue's cells that are still open, and how many ship cells they must hold between them. */
    record Riddle(BitSet cells, int least, int most) {}

    private final Waters waters;
    private final List<Clue> clues;
    private final Fact[] facts;
    private List<Riddle> riddles = List.of();

    Knowledge(BattleView.Chart chart, Waters waters) {
        this.waters = waters;
        this.clues =
                chart.notes().stream().flatMap(note -> note.clues().stream()).toList();
        this.facts = new Fact[waters.length()];
        Arrays.fill(facts, Fact.WATER);
        waters.grid().cells().forEach(cell -> facts[waters.indexOf(cell)] = Fact.OPEN);
        chart.wrecks().forEach(wreck -> wreck.cells().forEach(cell -> learn(waters.indexOf(cell), Fact.WRECK)));
        chart.wrecks().stream().flatMap(waters::marginOf).forEach(cell -> learn(waters.indexOf(cell), Fact.WATER));
    }

    boolean is(int index, Fact fact) {
        return facts[index] == fact;
    }

    IntStream all(Fact fact) {
        return IntStream.range(0, facts.length).filter(index -> is(index, fact));
    }

    List<Riddle> riddles() {
        return riddles;
    }

    /** Settles an open cell, and says whether that was news. */
    boolean learn(int index, Fact fact) {
        boolean news = is(index, Fact.OPEN);
        if (news) {
            facts[index] = fact;
        }
        return news;
    }

    /** Settles the cells of every clue that leaves no choice, until none does. */
    void applyClues() {
        long open;
        do {
            open = all(Fact.OPEN).count();
            riddles = clues.stream().flatMap(clue -> apply(clue).stream()).toList();
        } while (all(Fact.OPEN).count() < open);
    }

    /** Whether a ship that is still afloat could lie here. */
    boolean admits(Waters.Berth berth) {
        for (int offset : berth.hull().cells) {
            if (is(berth.origin() + offset, Fact.WATER) || is(berth.origin() + offset, Fact.WRECK)) {
                return false;
            }
        }
        for (int offset : berth.hull().margin) {
            if (is(berth.origin() + offset, Fact.SHIP)) {
                return false;
            }
        }
        for (Riddle riddle : riddles) {
            int roomLeft = riddle.cells().cardinality() - overlap(riddle.cells(), berth.origin(), berth.hull().margin);
            if (overlap(riddle.cells(), berth.origin(), berth.hull().cells) > riddle.most()
                    || roomLeft < riddle.least()) {
                return false;
            }
        }
        return true;
    }

    static int overlap(BitSet cells, int origin, int[] offsets) {
        int shared = 0;
        for (int offset : offsets) {
            shared += cells.get(origin + offset) ? 1 : 0;
        }
        return shared;
    }

    private Optional<Riddle> apply(Clue clue) {
        BitSet open = new BitSet();
        int ships = 0;
        for (Cell cell : clue.cells()) {
            if (waters.grid().contains(cell)) {
                int index = waters.indexOf(cell);
                open.set(index, is(index, Fact.OPEN));
                ships += is(index, Fact.SHIP) || is(index, Fact.WRECK) ? 1 : 0;
            }
        }
        Riddle riddle = new Riddle(open, clue.least() - ships, clue.most() - ships);
        if (riddle.most() <= 0 || riddle.least() >= open.cardinality()) {
            open.stream().forEach(index -> learn(index, riddle.most() <= 0 ? Fact.WATER : Fact.SHIP));
            return Optional.empty();
        }
        return Optional.of(riddle).filter(left -> left.least() > 0 || left.most() < open.cardinality());
    }
}
