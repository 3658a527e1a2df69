package org.arkush.pencilwars.internal;

import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Shape;

/** What a standard troop wears on the usual head and holds in its hands, facing right. */
public record Outfit(Drawing worn, Drawing held) {
    public static final double PEN = 0.9;

    /** A visor and a plume; a sword and a shield. */
    static final Outfit KNIGHT = of(
            "M-9 -2.5H9M-9.2 1.5H9.2M1 -2.5V1.5M3.7 -2.5V1.5M6.4 -2.5V1.5M2 1.5V9"
                    + "M0 -9.5 -1 -14 -6 -16.5 -12 -15 -14.5 -9 -9 -12.5 -4 -11.5 0 -9.5",
            "M14.4 20 17 3 19.3 0 20 3.6 16.6 20.4M11 19.3 20 21" + "M-21 14H-10V22L-15.5 29 -21 22V14M-15.5 14V29");

    /** A dark hood with a slit and ribbons; a throwing star. */
    static final Outfit NINJA = of(
            "M-3 -8.6H3L5.3 -7.4H-5.3L-6.7 -6.2H6.7L7.6 -5H-7.6L-8.3 -3.8H8.3"
                    + "M-8.7 2.6H8.7L8.3 3.8H-8.3L-7.6 5H7.6L6.7 6.2H-6.7L-5.3 7.4H5.3L3 8.6H-3"
                    + "M-2 -1.6 1 0M7 -1.6 4 0M-9 -3 -14 -9 -18 -8M-9 -3 -14 -1 -18 -3",
            "M18 8 19.6 13.4 25 15 19.6 16.6 18 22 16.4 16.6 11 15 16.4 13.4 18 8");

    /** A cap with a feather; a bow and an arrow. */
    static final Outfit ARCHER = of(
            "M-12 -4 14 -6 0 -14 -12 -4M-3 -10 -11 -17 -5 -16 -1 -12M0.5 -1.5V0.5M5.5 -1.5V0.5M0 4.5 3 5.7 6 4",
            "M12 6 17 10.5 20 17V27L17 33.5 12 38V6M14 22H27M24 19.5 27 22 24 24.5");

    List<Shape> on(StickFigure wearer) {
        return Immutables.joined(wearer.fitted(worn).lines(PEN), held.lines(PEN));
    }

    private static Outfit of(String worn, String held) {
        return new Outfit(Drawing.read(worn), Drawing.read(held));
    }
}
