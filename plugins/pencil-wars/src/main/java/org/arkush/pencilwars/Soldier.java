package org.arkush.pencilwars;

import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.pencilwars.internal.StickFigure;

/**
 * A soldier on the sheet.
 *
 * @param at the centre of its head
 * @param armTurns for how many of its owner's turns it cannot attack, counting one that is under way
 */
public record Soldier(Seat side, Recruit recruit, Point at, int health, int armTurns, boolean lame) {
    @Internal
    public Soldier {}

    public String id() {
        return recruit.id();
    }

    public Troop troop() {
        return recruit.troop();
    }

    public boolean isAlive() {
        return health > 0;
    }

    public Box box() {
        return StickFigure.BOX.at(at);
    }

    /** Whether the other is the same soldier, at whatever moment. */
    public boolean is(Soldier other) {
        return side.equals(other.side) && id().equals(other.id());
    }

    public Soldier movedTo(Point place) {
        return new Soldier(side, recruit, place, health, armTurns, lame);
    }

    /** Kept between none and full. */
    public Soldier withHealth(int amount) {
        return new Soldier(side, recruit, at, Math.max(0, Math.min(troop().health(), amount)), armTurns, lame);
    }

    public Soldier withLimbs(int turnsWithoutArms, boolean lamed) {
        return new Soldier(side, recruit, at, health, turnsWithoutArms, lamed);
    }
}
