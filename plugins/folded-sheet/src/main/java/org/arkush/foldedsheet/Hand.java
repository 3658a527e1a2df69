package org.arkush.foldedsheet;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.sheet.Point;

/**
 * How a bot aims: like a person, who judges a mirror image roughly and a short correction well.
 *
 * @param error the standard deviation of a fresh guess along each axis, in millimetres
 */
public record Hand(double error) {
    /** An earlier mark is used as a guide if it landed this close to the target. */
    private static final double USEFUL = 40;
    /** The share of the error that remains even for the shortest correction. */
    private static final double LEAST_SHARE = 0.4;

    /** An earlier mark: where it was drawn, and where it was seen to land. */
    public record Mark(Point drawn, Point landed) {}

    public static Hand of(Bot.Level level) {
        return new Hand(
                switch (level) {
                    case GENTLE -> 26;
                    case EASY -> 16;
                    case NORMAL -> 10;
                    case HARD -> 5;
                });
    }

    /** Where to draw in order to hit a point of the other half. The result may lie off the own half. */
    public Point aimAt(Point target, List<Mark> earlier, Dice dice) {
        Optional<Mark> guide = earlier.stream()
                .filter(mark -> mark.landed().isWithin(USEFUL, target))
                .min(comparing(mark -> mark.landed().distanceTo(target)));
        if (guide.isEmpty()) {
            return Sheet.mirror(target).shifted(error * normal(dice), error * normal(dice));
        }
        Point landed = guide.get().landed();
        double spread = error * (LEAST_SHARE + (1 - LEAST_SHARE) * landed.distanceTo(target) / USEFUL);
        return guide.get()
                .drawn()
                .shifted(
                        landed.x() - target.x() + spread * normal(dice),
                        target.y() - landed.y() + spread * normal(dice));
    }

    /** The chance that a fresh guess lands within this many millimetres of its target. */
    public double chanceWithin(double radius) {
        return 1 - StrictMath.exp(-radius * radius / (2 * error * error));
    }

    private static double normal(Dice dice) {
        return StrictMath.sqrt(-2 * StrictMath.log(1 - dice.fraction()))
                * StrictMath.cos(2 * Math.PI * dice.fraction());
    }
}
