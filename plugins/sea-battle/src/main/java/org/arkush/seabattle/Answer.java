package org.arkush.seabattle;

import org.arkush.api.Audience;
import org.arkush.api.Text;
import org.arkush.api.scene.GridMark;

/**
 * The answer to a shot. A house rule may bring kinds of its own.
 *
 * @param kind the kind of the shot's event, which also has the shooter as its seat and the field {@code cell}
 * @param word what is called out
 * @param note what it makes known; those outside its audience hear only where the shot fell
 */
public record Answer(String kind, Text word, Note note) {
    public static final String MISS = "miss";
    public static final String HIT = "hit";
    public static final String SUNK = "sunk";

    /** An answer that everybody hears, and that leaves one figure on the cell. */
    public static Answer of(String kind, Text word, GridMark mark, Clue... clues) {
        return new Answer(kind, word, Note.of(mark, clues));
    }

    public Answer toldTo(Audience audience) {
        return audience.equals(note.audience()) ? this : new Answer(kind, word, note.toldTo(audience));
    }
}
