package org.arkush.api.sheet;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.options.OwnPiece;

/**
 * Something that a player places on a sheet. Its box and shapes lie around the origin.
 *
 * @param id one word, as it is typed in a move
 * @param solid whether its box must touch no other solid token's
 * @param own the players' own piece that it stands for, if it does
 */
public record Token(String id, Text name, Box box, List<Shape> shapes, boolean solid, Optional<OwnPiece> own) {
    @Internal
    public Token {
        shapes = PlacedShapes.copyOf(shapes);
    }

    public Token(String id, Text name, Box box, List<Shape> shapes, boolean solid) {
        this(id, name, box, shapes, solid, Optional.empty());
    }

    /** Returns a solid token for one of the players' own pieces. */
    public static Token of(OwnPiece piece, Box box, List<Shape> shapes) {
        return new Token(piece.id(), piece.name(), box, shapes, true, Optional.of(piece));
    }

    /** Returns this token with another box and drawing. */
    public Token drawnAs(Box box, List<Shape> shapes) {
        return new Token(id, name, box, shapes, solid, own);
    }

    /** Returns this token, marked as standing for one of the players' own pieces. */
    public Token standingFor(OwnPiece piece) {
        return new Token(id, name, box, shapes, solid, Optional.of(piece));
    }

    /** Hashes the id alone, since a drawing may have hundreds of points. */
    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
