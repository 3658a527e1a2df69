package org.arkush.app.matches;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.app.store.MatchHeader;
import org.arkush.app.store.StoredMove;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.setup.Setup;

/** A match's moves so far and the position that they lead to, with the plugins that refereed them. */
public record Progress(Catalogue catalogue, Referee referee, Position position, List<Entry> log) {
    /** A move that was played, under the id that its client gave it. */
    public record Entry(Seat seat, Move move, String id, List<Event> events) {}

    /** The match before its first move, or a refusal that names the plugins that it needs. */
    static Progress atStart(MatchHeader header, Catalogue catalogue) {
        Referee referee;
        try {
            referee = new Referee(Setup.of(header.proposal(), catalogue), header.seed());
        } catch (Refusal refusal) {
            List<PluginId> lacking = catalogue.lacking(header.plugins());
            throw lacking.isEmpty()
                    ? new Refusal("match.cannot-open", header.id(), refusal.reason(), header.plugins())
                    : new Refusal("match.needs-plugin", header.id(), Text.of("plugin.install", lacking));
        }
        return new Progress(catalogue, referee, referee.start(), List.of());
    }

    /** Plays stored moves again, and refuses if they no longer come to the same. */
    Progress replaying(List<StoredMove> moves, MatchHeader header) {
        Progress progress = this;
        for (StoredMove stored : moves) {
            int number = progress.log.size() + 1;
            Played played = progress.replay(stored)
                    .filter(stored::cameAgainIn)
                    .orElseThrow(() -> new Refusal("match.plays-differently", header.id(), number, header.plugins()));
            progress = progress.after(played, stored.id());
        }
        return progress;
    }

    private Optional<Played> replay(StoredMove stored) {
        try {
            return Optional.of(referee.play(position, stored.seat(), stored.move()));
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    Progress after(Played played, String id) {
        Entry entry = new Entry(played.seat(), played.move(), id, played.events());
        return new Progress(
                catalogue,
                referee,
                played.position(),
                Stream.concat(log.stream(), Stream.of(entry)).toList());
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
