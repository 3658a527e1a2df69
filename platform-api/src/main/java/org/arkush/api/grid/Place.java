package org.arkush.api.grid;

import java.util.List;
import java.util.regex.Pattern;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.sheet.Point;

/**
 * A named place anywhere on the paper. On a {@linkplain Grid#of board of places}, lengths are in cells, and each place
 * is one cell across. On a sheet they are in millimetres.
 *
 * @param name what players type: letters and digits, with dots between them if need be, such as {@code C2}
 */
public record Place(
        String name,
        Point centre,
        @Internal Look look,
        @Internal String label,
        @Internal List<String> joined) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}0-9]([\\p{L}0-9.]{0,6}[\\p{L}0-9])?");

    /** Lets two places touch although their centres were rounded. */
    private static final double TOUCHING = 1.02;

    /** What the blank paper shows of a place. */
    @Internal
    public enum Look {
        NOTHING,
        POINT,
        CIRCLE,
        SQUARE
    }

    @Internal
    public Place {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("A place's name is 1 to 8 letters and digits, and not \"" + name + "\"");
        }
        joined = List.copyOf(joined);
    }

    /** Returns a place that shows only the marks that are made on it. */
    public static Place at(String name, double x, double y) {
        return new Place(name, new Point(x, y), Look.NOTHING, name, List.of());
    }

    /** Returns a dot with its name beside it. */
    public static Place point(String name, double x, double y) {
        return new Place(name, new Point(x, y), Look.POINT, name, List.of());
    }

    /** Returns a circle, which has its name inside until it is marked. */
    public static Place circle(String name, double x, double y) {
        return new Place(name, new Point(x, y), Look.CIRCLE, name, List.of());
    }

    /** Returns a square, which has its name inside until it is marked. */
    public static Place square(String name, double x, double y) {
        return new Place(name, new Point(x, y), Look.SQUARE, name, List.of());
    }

    /** Shows this text in place of the name. It may be empty. */
    public Place labelled(String text) {
        return new Place(name, centre, look, text, joined);
    }

    /** Makes the named places neighbours of this one, however far away they are, and rules a line to each. */
    public Place joinedTo(String... names) {
        return new Place(name, centre, look, label, Immutables.joined(joined, List.of(names)));
    }

    boolean isNeighbourOf(Place other) {
        double across = centre.x() - other.centre.x();
        double down = centre.y() - other.centre.y();
        return across * across + down * down <= TOUCHING * TOUCHING
                || joined.contains(other.name)
                || other.joined.contains(name);
    }
}
