package org.arkush.paperwar.internal;

import static org.arkush.api.sheet.Shape.area;
import static org.arkush.api.sheet.Shape.line;
import static org.arkush.api.sheet.Shape.ring;

import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;

/** The standard units, facing right. These shapes decide what is hit, so changing them would change saved matches. */
public final class UnitShapes {
    private UnitShapes() {}

    public static Token infantry() {
        Shape helmet = area(-3.1, -6.4, -2.3, -8.1, -0.5, -8.7, 1.3, -8.1, 2.3, -6.4);
        Shape face = ring(-0.4, -5.6, 4);
        Shape coat = area(-2.2, -3.5, 1.3, -3.5, 1.5, 2.6, -2.4, 2.6);
        Shape backLeg = line(1.3, -1.4, 2.9, -3.4, 8.2, -2.2, 8.2);
        Shape frontLeg = line(1.3, 0.5, 2.9, 1.7, 8.2, 3.1, 8.2);
        Shape rifle = line(0.9, -4.2, 0.8, 4.5, -4.2);
        return unit("infantry", 10, 18, helmet, face, coat, backLeg, frontLeg, rifle);
    }

    public static Token tank() {
        Shape tracks = area(-11.6, 3.4, -9.8, 1.1, 9.6, 1.1, 11.4, 3.4, 9, 6.6, -9.2, 6.6);
        Shape hull = area(-9.2, 1.1, -7.8, -1.8, 6.6, -1.8, 9, 1.1);
        Shape turret = area(-5.4, -1.8, -4.4, -5.4, 1.2, -5.4, 3, -1.8);
        Shape barrel = line(1.3, 2.6, -3.7, 11.2, -4.7);
        Shape hatch = line(0.9, -3, -6.3, -0.6, -6.3);
        return unit(
                "tank",
                24,
                14,
                tracks,
                hull,
                turret,
                barrel,
                hatch,
                ring(-7.2, 3.9, 3.4),
                ring(-2.5, 3.9, 3.4),
                ring(2.3, 3.9, 3.4),
                ring(7, 3.9, 3.4));
    }

    public static Token plane() {
        Shape fuselage = area(-10.4, -0.8, 3, -2, 7.6, -1.8, 9.4, 0, 7.6, 1.8, 3, 2, -10.4, 0.8);
        Shape leftWing = area(4.6, -1.9, 2.4, -8.6, 0.8, -9.6, -1, -8.8, -1.4, -1.6);
        Shape rightWing = area(4.6, 1.9, 2.4, 8.6, 0.8, 9.6, -1, 8.8, -1.4, 1.6);
        Shape leftFin = area(-6.6, -1.1, -8.8, -4.6, -10.6, -4.6, -10.1, -0.8);
        Shape rightFin = area(-6.6, 1.1, -8.8, 4.6, -10.6, 4.6, -10.1, 0.8);
        Shape propeller = line(0.8, 10.2, -3.2, 10.2, 3.2);
        return unit("plane", 22, 20, fuselage, leftWing, rightWing, leftFin, rightFin, propeller, ring(4, 0, 2.4));
    }

    public static Token boat() {
        Shape hull = area(-13.6, 0.6, 7, 0.6, 13.6, -0.6, 9, 5.6, -11.2, 5.6);
        Shape cabin = area(-8, 0.6, -8, -2.6, 1.6, -2.6, 3.2, 0.6);
        Shape funnel = area(-5.4, -2.6, -6, -5.6, -3, -5.6, -2.2, -2.6);
        Shape gun = line(1.1, 6, 0, 6, -1.4, 10.6, -3.6);
        return unit("boat", 28, 12, hull, cabin, funnel, gun, ring(-7, 3, 2), ring(-2, 3, 2), ring(3, 3, 2));
    }

    public static Token headquarters() {
        Shape walls = area(-11, 0.4, 11, 0.4, 11, 11.6, -11, 11.6);
        Shape roof = area(-13.6, 0.4, -8, -5, 8, -5, 13.6, 0.4);
        Shape pole = line(0.7, 0, -5, 0, -11.6);
        Shape flag = area(0, -11.5, 7, -9.6, 0, -7.6);
        Shape door = area(-2.2, 11.6, -2.2, 4.4, 2.2, 4.4, 2.2, 11.6);
        Shape backWindow = area(-8.6, 3.4, -4.8, 3.4, -4.8, 7.2, -8.6, 7.2);
        Shape frontWindow = area(8.6, 3.4, 4.8, 3.4, 4.8, 7.2, 8.6, 7.2);
        return unit("headquarters", 28, 24, walls, roof, pole, flag, door, backWindow, frontWindow);
    }

    private static Token unit(String id, double width, double height, Shape... shapes) {
        return new Token(id, Text.of("paper-war.unit." + id), Box.sized(width, height), List.of(shapes), true);
    }
}
