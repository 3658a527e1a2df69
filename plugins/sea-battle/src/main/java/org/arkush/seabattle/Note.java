package org.arkush.seabattle;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Audience;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.GridMark;

/**
 * Something made known about one sea.
 *
 * @param marks what its audience sees drawn
 * @param clues what their hints and bots may rely on
 * @param wreck a ship that is now known to be sunk
 */
public record Note(List<GridMark> marks, List<Clue> clues, Optional<Piece> wreck, Audience audience) {
    public Note {
        marks = List.copyOf(marks);
        clues = List.copyOf(clues);
    }

    /** A note for everybody. */
    public static Note of(GridMark mark, Clue... clues) {
        return new Note(List.of(mark), List.of(clues), Optional.empty(), Audience.EVERYONE);
    }

    public Note toldTo(Audience only) {
        return new Note(marks, clues, wreck, only);
    }
}
