package org.arkush.foxhunt.internal;

import static java.util.Comparator.comparingDouble;

import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Prompt;
import org.arkush.foxhunt.FoxHunt;
import org.arkush.foxhunt.Hunt;
import org.arkush.foxhunt.Scan;
import org.pf4j.Extension;

/**
 * The easy level skips cells that are ruled out, the normal level follows the bearings, and the hard level samples
 * layouts that fit all the bearings.
 */
@Extension
public final class FoxBot implements Bot<Hunt> {
    private static final int SAMPLING_STEPS = 60_000;

    /** How much less likely a layout is for each fox that a bearing is off by. */
    private static final double ODDS_PER_ERROR = 0.1;

    @Override
    public String game() {
        return FoxHunt.ID;
    }

    @Override
    public Move choose(Hunt hunt, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (!prompts.get(0).verb().equals(FoxHuntGame.SCAN)) {
            return prompts.get(0).suggest(dice);
        }
        Seat seat = hunt.viewer().orElseThrow();
        List<Scan> scans = hunt.scansOf(seat);
        List<Cell> open = dice.shuffled(HuntScene.unscanned(scans));
        List<Cell> ruledOut = HuntScene.ruledOut(scans, terms);
        List<Cell> possible =
                ruledOut.size() == open.size() ? open : Immutables.only(open, cell -> !ruledOut.contains(cell));
        int left = hunt.leftFor(seat, terms);
        Cell cell = switch (level) {
            case GENTLE -> gentleChoice(open, ruledOut, left <= hunt.leftFor(Hunt.rivalOf(seat, terms), terms), dice);
            case EASY -> possible.get(0);
            case NORMAL -> Collections.max(possible, comparingDouble(each -> foxDensity(each, scans, possible, terms)));
            case HARD -> likeliest(possible, left, scans, terms, dice);
        };
        return new Move(FoxHuntGame.SCAN, FoxHunt.GRID.name(cell));
    }

    /** While the bot is not behind, it usually wastes the scan on a cell where no fox can be. */
    private static Cell gentleChoice(List<Cell> open, List<Cell> ruledOut, boolean isNotBehind, Dice dice) {
        return isNotBehind && !ruledOut.isEmpty() && dice.below(4) > 0 ? dice.pick(ruledOut) : open.get(0);
    }

    /**
     * The density of unfound foxes among the possible cells of a bearing, averaged over the bearings through this cell.
     */
    private static double foxDensity(Cell cell, List<Scan> scans, List<Cell> possible, Terms terms) {
        return scans.stream()
                .filter(scan -> scan.covers(cell, terms))
                .mapToDouble(scan -> (double) (scan.count() - HuntScene.foundInLineWith(scan, scans, terms))
                        / Immutables.only(possible, other -> scan.covers(other, terms))
                                .size())
                .average()
                .orElse(0.08);
    }

    /**
     * Samples layouts with the Metropolis algorithm, moving one fox at a time, and returns the cell that most often
     * holds a fox.
     */
    private static Cell likeliest(List<Cell> possible, int foxes, List<Scan> scans, Terms terms, Dice dice) {
        int[][] bearingsOf = possible.stream()
                .map(cell -> IntStream.range(0, scans.size())
                        .filter(scan -> scans.get(scan).covers(cell, terms))
                        .toArray())
                .toArray(int[][]::new);
        int[] missing = scans.stream()
                .mapToInt(scan -> (int) (scan.count() - HuntScene.foundInLineWith(scan, scans, terms)))
                .toArray();
        // A permutation of the possible cells. The first entries hold the foxes.
        int[] cells = IntStream.range(0, possible.size()).toArray();
        double[] seen = new double[cells.length];
        double[] odds = DoubleStream.iterate(1, each -> each * ODDS_PER_ERROR)
                .limit(Byte.MAX_VALUE)
                .toArray();
        int error = IntStream.of(missing).map(Math::abs).sum();
        for (int fox = 0; fox < Math.min(foxes, cells.length); fox++) {
            error += shift(missing, bearingsOf[fox], -1);
        }
        for (int tries = 0; tries < SAMPLING_STEPS && foxes < cells.length; tries++) {
            int fox = dice.below(foxes);
            int free = foxes + dice.below(cells.length - foxes);
            int errorChange = shift(missing, bearingsOf[cells[fox]], 1) + shift(missing, bearingsOf[cells[free]], -1);
            if (errorChange <= 0 || dice.fraction() < odds[errorChange]) {
                int left = cells[fox];
                cells[fox] = cells[free];
                cells[free] = left;
                error += errorChange;
            } else {
                shift(missing, bearingsOf[cells[fox]], -1);
                shift(missing, bearingsOf[cells[free]], 1);
            }
            seen[cells[fox]] += odds[Math.min(error, 3)];
        }
        return possible.get(IntStream.range(0, seen.length)
                .boxed()
                .max(comparingDouble(cell -> seen[cell]))
                .orElseThrow());
    }

    /**
     * Adds {@code delta} to the count of foxes that each of these bearings lacks, and returns the change in the total
     * error.
     */
    private static int shift(int[] missing, int[] bearings, int delta) {
        int errorChange = 0;
        for (int bearing : bearings) {
            errorChange += Math.abs(missing[bearing] + delta) - Math.abs(missing[bearing]);
            missing[bearing] += delta;
        }
        return errorChange;
    }
}
