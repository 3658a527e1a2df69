package org.arkush.fiveinarow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.pf4j.Extension;

/** Weighs each cell by the stretches through it that either side could still fill, and the fuller the more. */
@Extension
public final class LineBot implements Bot<Board> {
    /** Of two equal stretches, building the own one comes before blocking. */
    private static final double OWN_BONUS = 1.8;

    @Override
    public String game() {
        return FiveInARow.ID;
    }

    @Override
    public Move choose(Board board, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (!(prompts.get(0).input() instanceof Input.Cells free)
                || !prompts.get(0).verb().equals("mark")) {
            return prompts.get(0).suggest(dice);
        }
        double blur = switch (level) {
            case GENTLE -> 14;
            case EASY -> 5;
            case NORMAL -> 1.2;
            case HARD -> 0.02;
        };
        Map<Cell, Boolean> isOwn = new HashMap<>();
        IntStream.range(0, board.marks().size())
                .forEach(mark -> isOwn.put(
                        board.marks().get(mark), mark % 2 == board.marks().size() % 2));
        Cell best = free.among().stream()
                .map(cell -> Map.entry(
                        cell,
                        StrictMath.log1p(worth(cell, isOwn, board.grid(), terms.get(FiveInARow.LINE)))
                                + blur * dice.fraction()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        return new Move("mark", board.grid().name(best));
    }

    private static double worth(Cell cell, Map<Cell, Boolean> isOwn, Grid grid, int length) {
        double worth = 0;
        for (Cell way : Board.DIRECTIONS) {
            for (int start = 1 - length; start <= 0; start++) {
                List<Cell> stretch = IntStream.range(start, start + length)
                        .mapToObj(step -> cell.shifted(step * way.column(), step * way.row()))
                        .toList();
                List<Boolean> marks = stretch.stream()
                        .map(isOwn::get)
                        .filter(Objects::nonNull)
                        .toList();
                if (stretch.stream().allMatch(grid::contains)
                        && Set.copyOf(marks).size() < 2) {
                    worth += worthOfStretch(marks.size(), marks.contains(true), length);
                }
            }
        }
        return worth;
    }

    /** Winning now outweighs any number of blocks, and a block any number of lesser stretches. */
    private static double worthOfStretch(int marks, boolean own, int length) {
        double usual = StrictMath.pow(8, marks) * (own ? OWN_BONUS : 1);
        return marks < length - 1 ? usual : usual * (own ? 1000 : 20);
    }
}
