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

/** From level to level it learns to skip what is ruled out, to follow the bearings, and to picture layouts that fit them all. */
@Extension
public final class FoxBot implements Bot<Hunt> {
    private static final int FOXES_MOVED = 60_000;

    /** How much less likely a layout is for each fox that a bearing is off by. */
    private static final double DOUBT = 0.1;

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
            case GENTLE -> gentlest(open, ruledOut, left <= hunt.leftFor(Hunt.rivalOf(seat, terms), terms), dice);
            case EASY -> possible.get(0);
            case NORMAL -> Collections.max(possible, comparingDouble(each -> scent(each, scans, possible, terms)));
            case HARD -> likeliest(possible, left, scans, terms, dice);
        };
        return new Move(FoxHuntGame.SCAN, FoxHunt.GRID.name(cell));
    }

    /** While it is not behind, it often looks where no fox can be. */
    private static Cell gentlest(List<Cell> open, List<Cell> ruledOut, boolean keepsUp, Dice dice) {
        return keepsUp && !ruledOut.isEmpty() && dice.below(4) > 0 ? dice.pick(ruledOut) : open.get(0);
    }

    /** The mean share of foxes among the cells that are left in each of the bearings through this one. */
    private static double scent(Cell cell, List<Scan> scans, List<Cell> possible, Terms terms) {
        return scans.stream()
                .filter(scan -> scan.covers(cell, terms))
                .mapToDouble(scan -> (double) (scan.count() - HuntScene.foundInLineWith(scan, scans, terms))
                        / Immutables.only(possible, other -> scan.covers(other, terms))
                                .size())
                .average()
                .orElse(0.08);
    }

    /** Moves imagined foxes about, mostly towards fitting the bearings, and takes the cell where they are most often. */
    private static Cell likeliest(List<Cell> possible, int foxes, List<Scan> scans, Terms terms, Dice dice) {
        int[][] bearingsOf = possible.stream()
                .map(cell -> IntStream.range(0, scans.size())
                        .filter(scan -> scans.get(scan).covers(cell, terms))
                        .toArray())
                .toArray(int[][]::new);
        int[] missing = scans.stream()
                .mapToInt(scan -> (int) (scan.count() - HuntScene.foundInLineWith(scan, scans, terms)))
                .toArray();
        // The foxes stand on the first of these.
        int[] cells = IntStream.range(0, possible.size()).toArray();
        double[] seen = new double[cells.length];
        double[] odds = DoubleStream.iterate(1, each -> each * DOUBT)
                .limit(Byte.MAX_VALUE)
                .toArray();
        int error = IntStream.of(missing).map(Math::abs).sum();
        for (int fox = 0; fox < Math.min(foxes, cells.length); fox++) {
            error += shift(missing, bearingsOf[fox], -1);
        }
        for (int tries = 0; tries < FOXES_MOVED && foxes < cells.length; tries++) {
            int fox = dice.below(foxes);
            int free = foxes + dice.below(cells.length - foxes);
            int worse = shift(missing, bearingsOf[cells[fox]], 1) + shift(missing, bearingsOf[cells[free]], -1);
            if (worse <= 0 || dice.fraction() < odds[worse]) {
                int left = cells[fox];
                cells[fox] = cells[free];
                cells[free] = left;
                error += worse;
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

    /** Adds to what these bearings lack, and returns how much further off they are for it. */
    private static int shift(int[] missing, int[] bearings, int more) {
        int worse = 0;
        for (int bearing : bearings) {
            worse += Math.abs(missing[bearing] + more) - Math.abs(missing[bearing]);
            missing[bearing] += more;
        }
        return worse;
    }
}
