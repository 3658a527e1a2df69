package org.arkush.seabattle.internal.layout;

import java.util.List;
import org.arkush.api.grid.Cell;

/** For each cell, the chance that a ship which is still afloat lies on it. */
public final class Odds {
    private final Waters waters;
    private final double[] ship;

    Odds(Waters waters, Knowledge known, List<Belief> beliefs) {
        this.waters = waters;
        this.ship = new double[waters.length()];
        double[][] wounded = new Wounds(waters, known.wounds(), beliefs).chances();
        for (int index = 0; index < wounded.length; index++) {
            add(beliefs.get(index), wounded[index]);
        }
    }

    public double ofShip(Cell cell) {
        return ship[waters.placeOf(cell)];
    }

    private void add(Belief belief, double[] wounded) {
        double hiddenShips = belief.ships;
        for (double chance : wounded) {
            hiddenShips -= chance;
        }
        double scale = Math.max(0, hiddenShips) / belief.hiddenWeight();
        for (int way = 0; way < wounded.length; way++) {
            double chance = belief.isWounded(way) ? wounded[way] : scale * belief.weights[way];
            Berth berth = belief.berths.get(way);
            for (int offset : berth.hull().cells) {
                ship[berth.origin() + offset] += chance;
            }
        }
    }
}
