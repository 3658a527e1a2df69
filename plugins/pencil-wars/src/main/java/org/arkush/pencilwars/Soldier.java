package org.arkush.pencilwars;

import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Placed;
import org.arkush.pencilwars.internal.StickFigure;

/**
 * A soldier on the sheet.
 *
 * @param at the centre of its head
 * @param armTurns for how many of its owner's turns it cannot attack, counting one that is under way;
 *     {@link PencilWars#UNLIMITED} if for good
 * @param legTurns the same for moving
 */
public record Soldier(
        Seat side, Recruit recruit, @Internal StickFigure figure, Point at, int health, int armTurns, int legTurns) {
    @Internal
    public Soldier {}

    /** A soldier at full health, with no wounds. */
    @Internal
    public static Soldier fresh(Seat side, Recruit recruit, Point at, Options options) {
        return new Soldier(
                side,
                recruit,
                StickFigure.of(side, options),
                at,
                recruit.troop().health(),
                0,
                0);
    }

    public String id() {
        return recruit.id();
    }

    public Troop troop() {
        return recruit.troop();
    }

    public boolean isAlive() {
        return health > 0;
    }

    /** Whether a wound keeps it from moving. */
    public boolean lame() {
        return legTurns > 0;
    }

    public Box box() {
        return figure.box().at(at);
    }

    /** Whether the other is the same soldier, possibly at another moment of the match. */
    public boolean is(Soldier other) {
        return side.equals(other.side) && id().equals(other.id());
    }

    public Soldier movedTo(Point place) {
        return new Soldier(side, recruit, figure, place, health, armTurns, legTurns);
    }

    /** The soldier with this much health, clamped between none and full. */
    public Soldier withHealth(int amount) {
        return new Soldier(
                side, recruit, figure, at, Math.max(0, Math.min(troop().health(), amount)), armTurns, legTurns);
    }

    /** Sets its wounds. A soldier that was not lame and is lamed here stays lame for good. */
    public Soldier withLimbs(int turnsWithoutArms, boolean lamed) {
        return withTurnsOut(turnsWithoutArms, lamed == lame() ? legTurns : lamed ? PencilWars.UNLIMITED : 0);
    }

    @Internal
    public Soldier withTurnsOut(int ofAttacking, int ofMoving) {
        return new Soldier(side, recruit, figure, at, health, ofAttacking, ofMoving);
    }

    @Internal
    public Placed placed() {
        return new Placed(side, recruit.token(figure), at);
    }
}
