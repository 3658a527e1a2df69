package org.arkush.pencilwars.internal;

import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Dashes;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.pencilwars.Soldier;

/** The sizes of one side's crosses and dashed lines, in millimetres. */
record Weapons(double cross, double dash, double gap) {
    static final int WIDEST_CROSS = 30;

    static final Option<Double> CROSS = Option.length("cross", 1, WIDEST_CROSS).orElse(5.0);
    static final Option<Double> DASH = Option.length("dash", 5, 100).orElse(20.0);
    static final Option<Double> GAP = Option.length("gap", 0, 100).orElse(20.0);

    /** How far a cross's strokes go each way from its centre, as a share of its size. */
    private static final double STROKE = 0.29;

    static Weapons of(Seat side, Options options) {
        return new Weapons(options.get(CROSS, side), options.get(DASH, side), options.get(GAP, side));
    }

    /** The disc that a cross hits with. */
    Shape ringAt(Point centre) {
        return new Shape.Disc(centre, cross, false);
    }

    /** A cross as it is drawn, inside its ring. */
    List<Shape> crossAt(Point centre) {
        double end = STROKE * cross;
        double pen = Math.min(0.8, cross / 3);
        return Shape.allAt(
                centre,
                List.of(
                        ringAt(new Point(0, 0)),
                        Shape.line(pen, -end, -end, end, end),
                        Shape.line(pen, end, -end, -end, end)));
    }

    Dashes lineOf(Soldier archer) {
        return new Dashes(
                archer.at(), archer.figure().radius(), dash, gap, archer.troop().reach());
    }

    /** Whether the archer's dashed line has ink at this distance from the centre of its head. */
    boolean hasInkAt(double distance, Soldier archer) {
        double along = distance - archer.figure().radius();
        return along > 0 && along % (dash + gap) <= dash;
    }
}
