package org.arkush.foldedsheet;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;

/** A token in its place on one side's half. Seat 2's are drawn mirrored, so that both armies face the fold. */
public record Placed(Seat side, Token token, Point at) {
    public List<Shape> shapes() {
        return carry(token.shapes());
    }

    /** Converts shapes from the token's own coordinates to the sheet's. */
    public List<Shape> carry(List<Shape> parts) {
        return side.equals(Seat.ONE) ? Shape.allAt(at, parts) : Shape.allMirroredAt(at, parts);
    }

    /** Converts a point from the token's own coordinates to the sheet's. */
    public Point carry(Point point) {
        return at.shifted(side.equals(Seat.ONE) ? point.x() : -point.x(), point.y());
    }

    public Box box() {
        return boxOf(side, token).at(at);
    }

    /** Refuses a place that is not wholly on the side's half, or that touches another token's box. */
    public void requireClearOf(List<Placed> others) {
        if (!room(side, token).contains(at)) {
            throw new Refusal("folded-sheet.sticks-out", token.name());
        }
        obstacleAmong(others).ifPresent(other -> {
            throw new Refusal(
                    "folded-sheet.too-close", token.name(), other.token().name());
        });
    }

    public boolean isClearOf(List<Placed> others) {
        return room(side, token).contains(at) && obstacleAmong(others).isEmpty();
    }

    /** The points at which the token lies wholly on the side's half. */
    public static Box room(Seat side, Token token) {
        return Sheet.half(side).roomFor(boxOf(side, token));
    }

    /** The token as this side draws it. */
    static Token facing(Seat side, Token token) {
        return token.drawnAs(boxOf(side, token), new Placed(side, token, new Point(0, 0)).shapes());
    }

    static Box boxOf(Seat side, Token token) {
        Box box = token.box();
        return side.equals(Seat.ONE) ? box : new Box(-box.right(), box.top(), -box.left(), box.bottom());
    }

    private Optional<Placed> obstacleAmong(List<Placed> others) {
        Box box = box();
        return others.stream()
                .filter(other ->
                        token.solid() && other.token().solid() && other.box().touches(box))
                .findFirst();
    }

    /** The token as it is typed after {@code place}. */
    @Override
    public String toString() {
        return token.id() + " " + at;
    }
}
