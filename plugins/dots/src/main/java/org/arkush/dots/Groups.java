package org.arkush.dots;

import java.util.Arrays;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;

/**
 * The connected components of a page, for the bot. A group is dots joined side to side, which are captured together. A
 * wall is dots joined by sides or corners, which can close a ring. Points are indexes into the page padded with a
 * border.
 */
final class Groups {
    static final int BORDER = 3;

    /** The offsets of a point's eight neighbours, clockwise from the top. The even ones share a side with it. */
    final int[] neighbourOffsets;

    /** For each point: 0 if it is free, {@link #BORDER}, or the number of the side whose dot or area it is. */
    final int[] holder;

    /**
     * For each point, the id of its group, which is the group's first point. The next three arrays are indexed by that
     * id.
     */
    final int[] group;

    /** How many points losing the group would cost. */
    final int[] stake;

    /** How many free points lie beside the group. */
    final int[] liberties;

    /** Whether the group reaches the edge, where it can never be captured. */
    final boolean[] grounded;

    private final int stride;
    private final int[] wall;

    Groups(Chart points) {
        Grid grid = points.grid();
        this.stride = grid.width() + 2;
        this.neighbourOffsets = new int[] {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1};
        this.holder = new int[stride * (grid.height() + 2)];
        Arrays.fill(holder, BORDER);
        this.stake = new int[holder.length];
        for (int row = 0; row < grid.height(); row++) {
            for (int column = 0; column < grid.width(); column++) {
                int point = points.at(row * grid.width() + column);
                holder[(row + 1) * stride + column + 1] = point < Page.OWNED ? point : point / Page.OWNED;
                stake[(row + 1) * stride + column + 1] = Math.min(1, point % Page.OWNED);
            }
        }
        this.group = labelComponents(2);
        this.wall = labelComponents(1);
        this.liberties = new int[holder.length];
        this.grounded = new boolean[holder.length];
        for (int place = stride; place < holder.length - stride; place++) {
            if (group[place] > 0) {
                addToGroup(place);
            }
        }
    }

    int placeOf(Cell point) {
        return (point.row() + 1) * stride + point.column() + 1;
    }

    Cell pointAt(int place) {
        return new Cell(place % stride - 1, place / stride - 1);
    }

    /**
     * How many of a side's walls a dot here would join, or -1 if it would join a wall to itself and so close a ring.
     */
    int wallsMeeting(int place, int side) {
        int walls = 0;
        long seen = 0;
        for (int gap = 0; gap < neighbourOffsets.length; gap += 2) {
            int corner = place + neighbourOffsets[gap + 1];
            int next = place + neighbourOffsets[(gap + 2) % neighbourOffsets.length];
            int met = holder[corner] == side ? wall[corner] : holder[next] == side ? wall[next] : 0;
            if (holder[place + neighbourOffsets[gap]] != side && met > 0) {
                for (long earlier = seen; earlier != 0; earlier >>>= Short.SIZE) {
                    if ((short) earlier == met) {
                        return -1;
                    }
                }
                seen = (seen << Short.SIZE) | met;
                walls++;
            }
        }
        return walls;
    }

    /** Adds a dot to its group's totals. A free point beside several dots of the group is counted as one liberty. */
    private void addToGroup(int place) {
        int own = group[place];
        stake[own] += own == place ? 0 : stake[place];
        for (int direction = 0; direction < neighbourOffsets.length; direction += 2) {
            int beside = place + neighbourOffsets[direction];
            grounded[own] |= holder[beside] == BORDER;
            if (holder[beside] == 0) {
                int first = 0;
                while (group[beside + neighbourOffsets[first]] != own) {
                    first += 2;
                }
                liberties[own] += beside + neighbourOffsets[first] == place ? 1 : 0;
            }
        }
    }

    /**
     * Labels connected components by flood fill. A step of 1 joins all eight neighbours, and 2 joins only the four that
     * share a side.
     */
    private int[] labelComponents(int step) {
        int[] label = new int[holder.length];
        int[] stack = new int[holder.length];
        for (int first = 0; first < holder.length; first++) {
            if (label[first] == 0 && holder[first] % BORDER > 0) {
                label[first] = first;
                stack[0] = first;
                for (int size = 1; size > 0; ) {
                    int place = stack[--size];
                    for (int direction = 0; direction < neighbourOffsets.length; direction += step) {
                        int next = place + neighbourOffsets[direction];
                        if (label[next] == 0 && holder[next] == holder[first]) {
                            label[next] = first;
                            stack[size++] = next;
                        }
                    }
                }
            }
        }
        return label;
    }
}
