package org.arkush.app.matches;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;

/** A match's moves so far and the position that they lead to. */
public record Progress(Position position, List<Entry> log) {
    /** A move that was played, under the id that its client gave it. */
    public record Entry(Seat seat, Move move, String id, List<Event> events) {}

    Progress after(Played played, String id) {
        Entry entry = new Entry(played.seat(), played.move(), id, played.events());
        return new Progress(
                played.position(), Stream.concat(log.stream(), Stream.of(entry)).toList());
    }

    /** What this viewer was told of each move that they heard of at all, oldest first. */
    public List<List<Text>> history(Viewer viewer) {
        return log.stream()
                .map(entry -> entry.events().stream()
                        .flatMap(event -> event.asToldTo(viewer).stream())
                        .toList())
                .filter(told -> !told.isEmpty())
                .toList();
    }
}
