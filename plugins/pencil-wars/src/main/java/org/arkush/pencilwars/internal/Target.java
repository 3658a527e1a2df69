package org.arkush.pencilwars.internal;

import static java.util.Comparator.comparing;

import java.util.Collections;
import java.util.stream.Stream;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Wound;

/**
 * An enemy soldier or landmark that the bot may aim at.
 *
 * @param disc the area that it covers, on the enemy's half
 * @param toughness its health divided by the damage that it does. The bot attacks the lowest first
 * @param health how much damage destroys it
 */
record Target(Shape.Disc disc, int worth, double toughness, int health) {
    /** Targets the part of the soldier where a wound has the worst effect. */
    static Target of(Soldier enemy, int worth, Options options) {
        WoundOptions worst =
                Collections.min(WoundOptions.ALL, comparing(wound -> wound.effectOn(enemy.side(), options)));
        return new Target(
                around(worst.part(), enemy),
                worth,
                (double) enemy.health() / Math.max(1, enemy.troop().damage()),
                enemy.health());
    }

    static Target of(Placed landmark, int worth) {
        Box box = landmark.box();
        double across = Math.min(box.width(), box.height());
        Shape.Disc disc = Shape.ring((box.left() + box.right()) / 2, (box.top() + box.bottom()) / 2, across);
        return new Target(disc, worth, 0, Integer.MAX_VALUE);
    }

    /** Each part of a soldier on which a wound takes health. */
    static Stream<Target> vitalsOf(Soldier enemy, Options options) {
        return WoundOptions.ALL.stream()
                .filter(wound -> wound.effectOn(enemy.side(), options).takesHealth())
                .map(wound -> new Target(around(wound.part(), enemy), 0, 0, enemy.health()));
    }

    double radius() {
        return disc.diameter() / 2;
    }

    /** The distance from a point on the other half to this target's mirror image. */
    double distanceFrom(Point point) {
        return point.distanceTo(Sheet.mirror(disc.centre()));
    }

    private static Shape.Disc around(Wound.Part part, Soldier soldier) {
        return soldier.figure()
                .around(part)
                .moved(point -> point.shifted(soldier.at().x(), soldier.at().y()));
    }
}
