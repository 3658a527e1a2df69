package org.arkush.seabattle;

import static java.util.Comparator.comparing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.seabattle.internal.Firing;

/**
 * The answer to a shot. A house rule may add kinds of its own. To work with other rules, it should add to the answer so
 * far and not build a new one.
 *
 * @param kind the kind of the shot's event, which also has the shooter as its seat and the field {@code cell}.
 *     {@link #ownerIn} tells from the event whose sea has answered
 * @param word what is called out
 * @param note what the answer reveals. Viewers outside its audience learn only where the shot fell
 * @param remarks what is said after the word
 * @param fields more fields for the event
 */
public record Answer(
        String kind,
        Text word,
        Note note,
        @Internal List<Text> remarks,
        @Internal Map<String, Object> fields) {
    /** A shot has found water. */
    @EventKind({"seat", "cell"})
    public static final String MISS = "miss";

    /** A shot has wounded a ship. */
    @EventKind({"seat", "cell"})
    public static final String HIT = "hit";

    /** A shot has sunk a ship. For one of the players' own, the field {@code ship} has its kind. */
    @EventKind({"seat", "cell", "reveals"})
    public static final String SUNK = "sunk";

    @Internal
    public Answer {}

    public Answer(String kind, Text word, Note note) {
        this(kind, word, note, List.of(), Map.of());
    }

    /** An answer that everybody hears, and that leaves one figure on the cell. */
    public static Answer of(String kind, Text word, GridMark mark, Clue... clues) {
        return new Answer(kind, word, Note.of(mark, clues));
    }

    /** Whose sea has given the answer that this event tells of. */
    public static Seat ownerIn(Event shot) {
        return shot.fields().get(Firing.SEA) instanceof Integer owner
                ? new Seat(owner)
                : shot.seat().opponent();
    }

    public boolean is(String otherKind) {
        return kind.equals(otherKind);
    }

    public Answer toldTo(Audience audience) {
        return audience.equals(note.audience()) ? this : noting(note.toldTo(audience));
    }

    /** The same answer under another kind and word. */
    public Answer called(String otherKind, Text otherWord) {
        return new Answer(otherKind, otherWord, note, remarks, fields);
    }

    /** Says this too, after the word. */
    public Answer remarking(Text remark) {
        return new Answer(kind, word, note, Immutables.plus(remarks, remark), fields);
    }

    /** Gives the shot's event one more field. */
    public Answer with(String field, Object value) {
        Map<String, Object> more = new HashMap<>(fields);
        more.put(field, value);
        return new Answer(kind, word, note, remarks, Map.copyOf(more));
    }

    /** Adds a mark. It takes the place of a plain miss's dot, and goes under any writing. */
    public Answer marked(GridMark mark) {
        List<GridMark> marks = Stream.concat(
                        note.marks().stream()
                                .filter(old -> !old.figure().equals(Figure.DOT)
                                        || !old.place().equals(mark.place())),
                        Stream.of(mark))
                .sorted(comparing(each -> each.figure() instanceof Figure.Writing))
                .toList();
        return noting(new Note(marks, note.clues(), note.wreck(), note.audience()));
    }

    /** Adds to what hints and bots may rely on. */
    public Answer proving(Clue clue) {
        return noting(new Note(note.marks(), Immutables.plus(note.clues(), clue), note.wreck(), note.audience()));
    }

    /** For an answer that may mislead, so that hints and bots rely on none of it. */
    public Answer provingNothing() {
        return noting(new Note(note.marks(), List.of(), note.wreck(), note.audience()));
    }

    private Answer noting(Note other) {
        return new Answer(kind, word, other, remarks, fields);
    }
}
