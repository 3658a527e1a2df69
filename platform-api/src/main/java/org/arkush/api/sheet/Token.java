package org.arkush.api.sheet;

import java.util.List;
import org.arkush.api.Text;

/**
 * Something that a player places on a sheet. Its box and shapes lie around the origin.
 *
 * @param id one word, as it is typed in a move
 * @param solid whether its box must touch no other solid token's
 */
public record Token(String id, Text name, Box box, List<Shape> shapes, boolean solid) {
    public Token {
        shapes = List.copyOf(shapes);
    }
}
