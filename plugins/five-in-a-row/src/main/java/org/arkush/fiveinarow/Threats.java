package org.arkush.fiveinarow;

import java.util.Arrays;
import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.jspecify.annotations.Nullable;

/** Weighs each empty cell, for each side, by the stretches through it that the side could still fill, and the fuller the more. */
final class Threats {
    /** A stretch that lacks one mark outweighs any number of lesser ones. */
    private static final int URGENCY = 20;

    /** Of two equal stretches, building the own one comes before blocking. */
    private static final double OWN_BONUS = 1.8;

    private static final double WINNING_BONUS = 100;

    /** Two to a cell. */
    private final float[] weights;

    private Threats(float[] weights) {
        this.weights = weights;
    }

    static Threats on(Marks blank, List<Cell> cells) {
        float[] weights = new float[2 * cells.size()];
        cells.forEach(cell -> Marks.DIRECTIONS.forEach(way -> add(weights, blank, cell, way, 1)));
        return new Threats(weights);
    }

    /** A mark changes only the cells in line with it. */
    Threats after(Cell marked, Marks before, Marks now) {
        float[] next = weights.clone();
        for (Cell way : Marks.DIRECTIONS) {
            for (int step = 1 - now.length(); step < now.length(); step++) {
                if (now.at(marked, way, step) == Marks.EMPTY) {
                    Cell cell = marked.shifted(step * way.column(), step * way.row());
                    add(next, before, cell, way, -1);
                    add(next, now, cell, way, 1);
                }
            }
        }
        return new Threats(next);
    }

    /** Close to the logarithm of the cell's weight, much quicker, and the same on every machine. */
    double promise(Cell cell, Seat side, Marks marks) {
        float own = weights[2 * marks.indexOf(cell) + side.number() - 1];
        float other = weights[2 * marks.indexOf(cell) + 2 - side.number()];
        double worth =
                Math.max(1, own * (own < worthOf(marks.length() - 1, marks) ? OWN_BONUS : WINNING_BONUS) + other);
        return 0.7 * (Double.doubleToRawLongBits(worth) - Double.doubleToRawLongBits(1)) * 0x1p-52;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Threats threats && Arrays.equals(weights, threats.weights);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(weights);
    }

    private static void add(float[] weights, Marks marks, Cell cell, Cell way, int sign) {
        for (int side = 1; side <= 2; side++) {
            weights[2 * marks.indexOf(cell) + side - 1] += sign * along(marks, cell, way, side);
        }
    }

    private static float along(Marks marks, Cell cell, Cell way, int side) {
        int length = marks.length();
        int first = 0;
        while (first > 1 - length && isOpenTo(side, marks.at(cell, way, first - 1))) {
            first--;
        }
        float worth = 0;
        int filled = 0;
        for (int step = first; step < length && isOpenTo(side, marks.at(cell, way, step)); step++) {
            filled += marks.at(cell, way, step) == side ? 1 : 0;
            if (step - first + 1 >= length) {
                worth += worthOf(filled, marks);
                filled -= marks.at(cell, way, step + 1 - length) == side ? 1 : 0;
            }
        }
        return worth;
    }

    /** Each of a stretch's last six marks makes it worth eight times more. */
    private static float worthOf(int filled, Marks marks) {
        int lacking = marks.length() - filled;
        int worth = 1 << (3 * Math.max(0, Math.min(marks.length(), 6) - lacking));
        return lacking == 1 ? worth * (float) URGENCY : worth;
    }

    private static boolean isOpenTo(int side, int mark) {
        return mark == Marks.EMPTY || mark == side;
    }
}
