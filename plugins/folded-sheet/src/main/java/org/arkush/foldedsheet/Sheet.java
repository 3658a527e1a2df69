package org.arkush.foldedsheet;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;

/** The sheet: 297 by 210 mm, with seat 1's half left of the fold and seat 2's right of it. */
public final class Sheet {
    public static final double WIDTH = 297;
    public static final double HEIGHT = 210;
    public static final double FOLD = WIDTH / 2;
    /** The id of the sheet's panel. */
    public static final String PANEL = "sheet";

    /** How far each shot may slip at the fold. It evens out typed aiming, so the terminal presets it. */
    public static final Option<Double> SHAKE =
            Option.length("shake", 0, 30).orElse(0.0).presetFor(Option.Occasion.TERMINAL, 8.0);

    private Sheet() {}

    /** The half that a seat draws on, edges and fold included. */
    public static Box half(Seat owner) {
        return owner.equals(Seat.ONE) ? new Box(0, 0, FOLD, HEIGHT) : new Box(FOLD, 0, WIDTH, HEIGHT);
    }

    public static SheetPanel.Half sideOf(Seat owner) {
        return owner.equals(Seat.ONE) ? SheetPanel.Half.LEFT : SheetPanel.Half.RIGHT;
    }

    /** Where folding carries a point. */
    public static Point mirror(Point point) {
        return point.mirroredIn(FOLD);
    }

    /** Where one shot lands: carried across the fold, and shifted as a whole by the option {@link #SHAKE}. */
    public static UnaryOperator<Point> landing(Table table) {
        return shaken(table.get(SHAKE), table);
    }

    /** The same for a game in which a shooter may have a shake of its own. */
    public static UnaryOperator<Point> landing(Table table, Seat shooter) {
        return shaken(table.get(SHAKE, shooter), table);
    }

    private static UnaryOperator<Point> shaken(double shake, Table table) {
        Point slip = slip(shake, table.dice("shake", Audience.EVERYONE));
        return point -> mirror(point).shifted(slip.x(), slip.y());
    }

    /** A random offset, uniform over a disc of this radius. */
    static Point slip(double longest, Dice dice) {
        Box square = Box.sized(2 * longest, 2 * longest);
        return Stream.generate(() -> square.anyPoint(dice))
                .filter(offset -> offset.isWithin(longest, new Point(0, 0)))
                .findFirst()
                .orElseThrow();
    }

    /** Reads a typed point, and refuses one that is off the seat's half. */
    public static Point readOwnPoint(List<String> words, Seat seat) {
        Point point = Point.read(words);
        requireOnHalf(point, seat);
        return point;
    }

    /** Refuses a point that is off the seat's half. */
    public static void requireOnHalf(Point point, Seat seat) {
        Box half = half(seat);
        if (!half.contains(point)) {
            throw new Refusal("folded-sheet.off-half", half.left(), half.right(), half.bottom());
        }
    }

    /** The ink that a viewer sees a side in. A spectator takes seat 1's place. */
    public static Ink inkOf(Seat side, Viewer viewer) {
        return viewer.seat().orElse(Seat.ONE).equals(side) ? Ink.OWN : Ink.ENEMY;
    }

    /** Where a point is, in words too rough to aim by. */
    public static Text roughly(Point point) {
        int fromFold = Math.min(2, (int) (3 * Math.abs(point.x() - FOLD) / FOLD));
        int fromTop = Math.max(0, Math.min(2, (int) (3 * point.y() / HEIGHT)));
        return Text.of(
                "folded-sheet.roughly",
                point.x() <= FOLD ? "left" : "right",
                Integer.toString(fromFold),
                Integer.toString(fromTop));
    }

    /** The sheet as a viewer sees it. The bounds of the viewer's half are added before the lines for the terminal. */
    public static SheetPanel panel(
            Viewer viewer,
            List<SheetMark> marks,
            List<SheetPanel.Roster> rosters,
            List<Text> forTyping,
            Optional<SheetPanel.Fold> lastFold) {
        Stream<Text> bounds = Stream.of(Seat.ONE, Seat.TWO)
                .filter(seat -> viewer.seat().map(seat::equals).orElse(true))
                .map(seat -> Text.of(
                        "folded-sheet.bounds",
                        seat,
                        half(seat).left(),
                        half(seat).right(),
                        HEIGHT));
        SheetPanel.Half near = sideOf(viewer.seat().orElse(Seat.ONE));
        return new SheetPanel(
                PANEL,
                Text.of("folded-sheet.title"),
                WIDTH,
                HEIGHT,
                near,
                marks,
                rosters,
                Stream.concat(bounds, forTyping.stream()).toList(),
                lastFold);
    }

    /** The sentences of a game's rules that every folded game shares. */
    public static List<Text> explain(Options options) {
        Text fold = Text.of("folded-sheet.rules.fold");
        double first = options.get(SHAKE, Seat.ONE);
        double second = options.get(SHAKE, Seat.TWO);
        if (first != second) {
            return List.of(fold, ownShake(Seat.ONE, first), ownShake(Seat.TWO, second));
        }
        return first == 0 ? List.of(fold) : List.of(fold, Text.of("folded-sheet.rules.shake", first));
    }

    private static Text ownShake(Seat seat, double shake) {
        return Text.of(shake == 0 ? "folded-sheet.rules.shake.none" : "folded-sheet.rules.shake.own", seat, shake);
    }
}
