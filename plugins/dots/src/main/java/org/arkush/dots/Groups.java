package org.arkush.dots;

import java.util.Arrays;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;

/**
 * A page as the computer sees it: groups of dots joined side to side, which stand or fall together, and walls of dots
 * joined by corners too, which can close a ring. Points go by their places on the page with a border round it.
 */
final class Groups {
    static final int BORDER = 3;

    /** Clockwise from the top, so that the even ones share a side. */
    final int[] around;

    /** 0, the side whose dot or area it is, or {@link #BORDER}. */
    final int[] holder;

    /** Each point's group, which goes by its first point. So do the next three. */
    final int[] group;

    /** How many points losing it would cost. */
    final int[] stake;

    /** How many free points lie beside it. */
    final int[] liberties;

    /** Whether it reaches the edge, and so is safe for good. */
    final boolean[] grounded;

    private final int stride;
    private final int[] wall;

    Groups(Chart points) {
        Grid grid = points.grid();
        this.stride = grid.width() + 2;
        this.around = new int[] {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1};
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
        this.group = joined(2);
        this.wall = joined(1);
        this.liberties = new int[holder.length];
        this.grounded = new boolean[holder.length];
        for (int place = stride; place < holder.length - stride; place++) {
            if (group[place] > 0) {
                count(place);
            }
        }
    }

    int placeOf(Cell point) {
        return (point.row() + 1) * stride + point.column() + 1;
    }

    Cell pointAt(int place) {
        return new Cell(place % stride - 1, place / stride - 1);
    }

    /** How many walls of a side would meet in a dot here; negative if two of them are one, so that it closes a ring. */
    int wallsMeeting(int place, int side) {
        int walls = 0;
        long seen = 0;
        for (int gap = 0; gap < around.length; gap += 2) {
            int corner = place + around[gap + 1];
            int next = place + around[(gap + 2) % around.length];
            int met = holder[corner] == side ? wall[corner] : holder[next] == side ? wall[next] : 0;
            if (holder[place + around[gap]] != side && met > 0) {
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

    /** Adds a dot to its group's figures. A free point counts for the first of the group's dots round it. */
    private void count(int place) {
        int own = group[place];
        stake[own] += own == place ? 0 : stake[place];
        for (int way = 0; way < around.length; way += 2) {
            int beside = place + around[way];
            grounded[own] |= holder[beside] == BORDER;
            if (holder[beside] == 0) {
                int first = 0;
                while (group[beside + around[first]] != own) {
                    first += 2;
                }
                liberties[own] += beside + around[first] == place ? 1 : 0;
            }
        }
    }

    /** Takes every so many of the ways round a point. */
    private int[] joined(int everyNth) {
        int[] label = new int[holder.length];
        int[] ahead = new int[holder.length];
        for (int first = 0; first < holder.length; first++) {
            if (label[first] == 0 && holder[first] % BORDER > 0) {
                label[first] = first;
                ahead[0] = first;
                for (int size = 1; size > 0; ) {
                    int place = ahead[--size];
                    for (int way = 0; way < around.length; way += everyNth) {
                        int next = place + around[way];
                        if (label[next] == 0 && holder[next] == holder[first]) {
                            label[next] = first;
                            ahead[size++] = next;
                        }
                    }
                }
            }
        }
        return label;
    }
}
