package org.arkush.api.sheet;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.arkush.api.Internal;
import org.jspecify.annotations.Nullable;

/**
 * A drawing at some place, as an unmodifiable list. Its shapes are moved only when they are read, so the host holds and
 * sends one drawing for all the places that show it.
 */
@Internal
public final class PlacedShapes extends AbstractList<Shape> implements RandomAccess {
    private final List<Shape> drawing;
    private final Point at;
    private final boolean mirrored;

    PlacedShapes(List<? extends Shape> drawing, Point at, boolean mirrored) {
        this.drawing = List.copyOf(drawing);
        this.at = at;
        this.mirrored = mirrored;
    }

    /** Like {@link List#copyOf}, but it leaves placed shapes as they are. */
    public static List<Shape> copyOf(List<Shape> shapes) {
        return shapes instanceof PlacedShapes ? shapes : List.copyOf(shapes);
    }

    /** Returns the shapes as they lie around the origin. */
    public List<Shape> drawing() {
        return drawing;
    }

    public Point at() {
        return at;
    }

    /** Whether left and right are swapped before the drawing is moved. */
    public boolean mirrored() {
        return mirrored;
    }

    @Override
    public Shape get(int index) {
        return drawing.get(index).moved(point -> at.shifted(mirrored ? -point.x() : point.x(), point.y()));
    }

    @Override
    public int size() {
        return drawing.size();
    }

    @Override
    public List<Shape> subList(int from, int to) {
        return new PlacedShapes(drawing.subList(from, to), at, mirrored);
    }

    /** Compares as any list does, but first tries a shortcut that needs no shape to be moved. */
    @Override
    public boolean equals(@Nullable Object other) {
        return (other instanceof PlacedShapes those
                        && at.equals(those.at)
                        && mirrored == those.mirrored
                        && drawing.equals(those.drawing))
                || super.equals(other);
    }

    @Override
    @SuppressWarnings("RedundantOverride") // It goes with equals.
    public int hashCode() {
        return super.hashCode();
    }
}
