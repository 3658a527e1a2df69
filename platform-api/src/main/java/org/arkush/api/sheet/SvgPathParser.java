package org.arkush.api.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;

/**
 * Turns SVG path data into strokes. Saved matches depend on the exact points that approximate a curve, so this uses no
 * library, whose points could change between versions.
 */
final class SvgPathParser {
    private static final Pattern COMMAND = Pattern.compile("(?i)[ ,]*([mlhvcsqtaz])");
    private static final Pattern NUMBER =
            Pattern.compile("[ ,]*([-+]?(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?)");
    private static final Pattern FLAG = Pattern.compile("[ ,]*([01])");
    private static final int POINTS_IN_A_CURVE = 8;

    /** The largest coordinate in millimetres, which is far off any sheet. */
    private static final double FURTHEST = 10_000;

    private final String text;
    private final List<List<Point>> strokes = new ArrayList<>();
    private List<Point> stroke = new ArrayList<>();
    private int position;
    private int points;
    private boolean relative;
    private Place pen = new Place(0, 0);

    /** Where the last curve's last control point lies when mirrored through its end. */
    private Place mirroredControl = pen;

    /** A point that is not rounded, so that relative steps do not drift. */
    private record Place(double x, double y) {
        Place towards(Place other, double share) {
            return new Place(x + (other.x - x) * share, y + (other.y - y) * share);
        }
    }

    SvgPathParser(String text) {
        this.text = text;
    }

    List<List<Point>> strokes() {
        char last = ' ';
        while (position < text.length()) {
            Optional<String> given = next(COMMAND);
            relative =
                    given.map(letter -> Character.isLowerCase(letter.charAt(0))).orElse(relative);
            char command = given.isPresent() ? Character.toUpperCase(given.get().charAt(0)) : last == 'M' ? 'L' : last;
            if ((last == ' ' && command != 'M') || (last == 'Z' && given.isEmpty())) {
                throw unreadable();
            }
            follow(command, last);
            last = command;
        }
        // A pen that was only moved has drawn nothing.
        strokes.removeIf(each -> each.size() < 2);
        return strokes;
    }

    private void follow(char command, char last) {
        switch (command) {
            case 'M' -> {
                stroke = new ArrayList<>();
                strokes.add(stroke);
                lineTo(place());
            }
            case 'L' -> lineTo(place());
            case 'H' -> lineTo(new Place(number() + (relative ? pen.x : 0), pen.y));
            case 'V' -> lineTo(new Place(pen.x, number() + (relative ? pen.y : 0)));
            case 'C' -> curve(List.of(pen, place(), place(), place()));
            case 'S' -> curve(List.of(pen, last == 'C' || last == 'S' ? mirroredControl : pen, place(), place()));
            case 'Q' -> curve(List.of(pen, place(), place()));
            case 'T' -> curve(List.of(pen, last == 'Q' || last == 'T' ? mirroredControl : pen, place()));
            case 'A' -> arc(Math.abs(number()), Math.abs(number()), Math.toRadians(number()), flag(), flag(), place());
            default -> lineTo(new Place(stroke.get(0).x(), stroke.get(0).y()));
        }
    }

    /** A Bézier curve, by de Casteljau's steps. */
    private void curve(List<Place> controls) {
        for (int step = 1; step <= POINTS_IN_A_CURVE; step++) {
            Place[] left = controls.toArray(Place[]::new);
            for (int count = left.length - 1; count > 0; count--) {
                for (int index = 0; index < count; index++) {
                    left[index] = left[index].towards(left[index + 1], (double) step / POINTS_IN_A_CURVE);
                }
            }
            lineTo(left[0]);
        }
        mirroredControl = controls.get(controls.size() - 2).towards(pen, 2);
    }

    /**
     * An elliptical arc, computed in coordinates where the ellipse is a circle and the chord's middle is the origin.
     */
    private void arc(double across, double down, double tilt, boolean large, boolean clockwise, Place end) {
        Place middle = pen.towards(end, 0.5);
        Place start = turned(new Place(pen.x - middle.x, pen.y - middle.y), -tilt);
        double x = start.x / across;
        double y = start.y / down;
        double half = StrictMath.hypot(x, y);
        if (half > 0 && Double.isFinite(half)) {
            double radius = Math.max(1, half);
            double aside = (large == clockwise ? -1 : 1) * Math.sqrt(radius * radius - half * half) / half;
            Place centre = new Place(aside * y, -aside * x);
            double shorter = 2 * StrictMath.asin(half / radius);
            double sweep = (clockwise ? 1 : -1) * (large ? 2 * Math.PI - shorter : shorter);
            for (int step = 1; step < POINTS_IN_A_CURVE; step++) {
                Place spoke = turned(new Place(x - centre.x, y - centre.y), sweep * step / POINTS_IN_A_CURVE);
                Place offset = turned(new Place((centre.x + spoke.x) * across, (centre.y + spoke.y) * down), tilt);
                lineTo(new Place(middle.x + offset.x, middle.y + offset.y));
            }
        }
        lineTo(end);
    }

    private static Place turned(Place place, double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return new Place(place.x * cos - place.y * sin, place.x * sin + place.y * cos);
    }

    private void lineTo(Place place) {
        if (++points > Drawing.MOST_POINTS) {
            throw new Refusal("drawing.too-many-points", Drawing.MOST_POINTS);
        } else if (!(Math.abs(place.x) <= FURTHEST && Math.abs(place.y) <= FURTHEST)) {
            throw new Refusal("drawing.too-far");
        }
        pen = place;
        stroke.add(new Point(place.x, place.y));
    }

    private Place place() {
        return new Place(number() + (relative ? pen.x : 0), number() + (relative ? pen.y : 0));
    }

    private double number() {
        return Double.parseDouble(next(NUMBER).orElseThrow(this::unreadable));
    }

    private boolean flag() {
        return next(FLAG).orElseThrow(this::unreadable).equals("1");
    }

    private Optional<String> next(Pattern wanted) {
        Matcher found = wanted.matcher(text).region(position, text.length());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        position = found.end();
        return Optional.of(found.group(1));
    }

    private Refusal unreadable() {
        return new Refusal("drawing.unreadable", position + 1);
    }
}
