package org.arkush.dots;

import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ListedMove;

/**
 * Rates moves and positions for the search. It favours closing rings, attacking groups with few liberties, cutting, and
 * reaching the edge.
 */
final class Heuristics {
    /**
     * A group's chance of being captured, indexed by its liberties: with the attacker to move, and with its owner to
     * move.
     */
    private static final double[] DANGER_NOW = {0.3, 0.3, 0.34, 0.13, 0.045, 0.03, 0.02};

    private static final double[] DANGER_LATER = {0.3, 0.3, 0.17, 0.07, 0.03, 0.02, 0.015};

    /** A small value for each dot, which makes any dot better than a pass. */
    private static final double DOT_VALUE = 0.06;

    private static final double IDLE_MOVE_VALUE = -2.5;

    private final Page page;
    private final Groups groups;
    private final Seat side;
    private final int own;
    private final int enemy;

    Heuristics(Page page, Seat side) {
        this.page = page;
        this.groups = new Groups(page.points());
        this.side = side;
        this.own = side.number();
        this.enemy = side.opponent().number();
    }

    double promise(ListedMove move) {
        if (move.cells().isEmpty()) {
            return move.verb().equals(Dots.PASS) && page.passes() > 0 && page.leads(side) ? 6 : IDLE_MOVE_VALUE;
        }
        int place = groups.placeOf(move.cell());
        int[] near = new int[Groups.BORDER + 1];
        for (int offset : groups.neighbourOffsets) {
            near[groups.holder[place + offset]]++;
        }
        if (near[own] + near[enemy] == 0) {
            Grid grid = page.points().grid();
            return -3
                    - 0.25
                            * move.cell()
                                    .stepsTo(
                                            page.last().orElseGet(() -> new Cell(grid.width() / 2, grid.height() / 2)));
        }
        int captured = captures(place, side);
        double worth = captured > 0 ? 4 + Math.min(4, captured) : 0;
        worth += Math.min(3, captures(place, side.opponent())) * 1.8;
        worth += near[enemy] == 0 ? -2 : near[own] == 0 ? -0.5 : 0.3;
        worth += 0.7 * (walls(place, own) + walls(place, enemy)) - (near[Groups.BORDER] > 0 ? 1 : 0);
        worth += page.last().filter(last -> last.stepsTo(move.cell()) <= 2).isPresent() ? 0.8 : 0;
        return worth + pressure(place, near[Groups.BORDER] > 0 || captured > 0);
    }

    /** Estimates how many points the side to move will gain. */
    double outlook() {
        double outlook = 0;
        int best = 0;
        int worst = 0;
        int secondWorst = 0;
        for (int place = 0; place < groups.holder.length; place++) {
            if (groups.holder[place] == 0) {
                best = Math.max(best, captures(place, side));
                int lost = captures(place, side.opponent());
                secondWorst = Math.max(secondWorst, Math.min(worst, lost));
                worst = Math.max(worst, lost);
            } else if (place > 0 && groups.group[place] == place) {
                boolean isOwn = groups.holder[place] == own;
                outlook += (isOwn ? 1 : -1)
                        * groups.stake[place]
                        * (DOT_VALUE - danger(place, isOwn ? DANGER_LATER : DANGER_NOW));
            }
        }
        return outlook + 0.8 * best - 0.15 * worst - 0.5 * secondWorst;
    }

    /**
     * The value of attacking or defending the groups beside this point, minus the risk that the new dot is captured.
     */
    private double pressure(int place, boolean safe) {
        double worth = 0;
        int liberties = safe ? DANGER_NOW.length : 0;
        for (int offset = 0; offset < groups.neighbourOffsets.length; offset += 2) {
            int beside = place + groups.neighbourOffsets[offset];
            int group = groups.group[beside];
            liberties += groups.holder[beside] == 0 ? 1 : 0;
            if (groups.holder[beside] == own) {
                liberties += groups.grounded[group] ? DANGER_NOW.length : groups.liberties[group] - 1;
            }
            if (group > 0) {
                worth += danger(group, DANGER_NOW)
                        * (groups.holder[beside] == own ? 3 : 5)
                        * Math.min(3, 0.7 + 0.3 * groups.stake[group]);
            }
        }
        return worth - (liberties == 0 ? 12 : liberties == 1 ? 5 : liberties == 2 ? 1 : 0);
    }

    private double danger(int group, double[] byLiberties) {
        return groups.grounded[group] ? 0 : byLiberties[Math.min(byLiberties.length - 1, groups.liberties[group])];
    }

    private int walls(int place, int of) {
        return groups.wallsMeeting(place, of) > 1 ? 1 : 0;
    }

    private int captures(int place, Seat by) {
        if (groups.wallsMeeting(place, by.number()) >= 0) {
            return 0;
        }
        Cell point = groups.pointAt(place);
        return Area.closedBy(point, by, page.points().with(point, by.number())).stream()
                .mapToInt(area -> area.enemyDots(page.points()))
                .sum();
    }
}
