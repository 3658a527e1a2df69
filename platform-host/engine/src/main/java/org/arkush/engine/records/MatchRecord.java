package org.arkush.engine.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Typed;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;

/**
 * A match as its set-up and its moves.
 *
 * @param plugins the versions that it was played with, if known
 * @param jars the SHA-256 of each jar that it was played with and that is not bundled, by plugin id, if known
 * @param players who sat where, if known
 * @param names what the people are called, where they gave a name
 */
public record MatchRecord(
        Proposal proposal,
        Seed seed,
        List<PluginId> plugins,
        Map<String, String> jars,
        List<Player> players,
        Map<Seat, String> names,
        List<Line> moves) {
    /** The newest format that this build reads, and the one that it writes. */
    static final int FORMAT = 1;

    public MatchRecord(Proposal proposal, Seed seed, List<PluginId> plugins, List<Player> players, List<Line> moves) {
        this(proposal, seed, plugins, Map.of(), players, Map.of(), moves);
    }

    /** A move as it is written, with its line number. It has not been checked. */
    public record Line(int number, int seat, Move move) {
        /** A move that is from no file, and so has no line number. */
        public static Line of(Seat seat, Move move) {
            return new Line(0, seat.number(), move);
        }

        public Played playOn(Position position, Referee referee) {
            return referee.replay(position, referee.seat(seat), move);
        }

        /** The moves as they are stored. */
        public static List<Line> allOf(List<Played> played) {
            return played.stream().map(each -> of(each.seat(), each.move())).toList();
        }
    }

    /** Makes a record with only what is needed to replay the moves. */
    public static MatchRecord of(Proposal proposal, Seed seed, List<Line> moves) {
        return new MatchRecord(proposal, seed, List.of(), List.of(), moves);
    }

    /** Returns the referee of this match, or throws a refusal if its set-up cannot be played. */
    public Referee referee(Catalogue catalogue) {
        return new Referee(Setup.seating(players, proposal, catalogue), seed);
    }

    /** Writes the record's text, with all that a later release needs to replay it the same way. */
    public String write() {
        List<String> lines =
                new ArrayList<>(List.of("format " + FORMAT, "game " + proposal.game(), "arkush " + proposal.release()));
        proposal.title()
                .byLanguage()
                .forEach((language, title) -> lines.add("title." + language.code() + " " + Typed.tidy(title)));
        plugins.forEach(plugin -> lines.add("plugin " + plugin));
        new TreeMap<>(jars).forEach((id, sha256) -> lines.add("jar " + id + " " + sha256));
        proposal.rules().forEach(rule -> lines.add("rule " + rule));
        new TreeMap<>(proposal.settings()).forEach((key, value) -> lines.add("set " + key + "=" + value));
        if (!players.isEmpty()) {
            lines.add("seats " + Player.format(players));
        }
        new TreeMap<>(names).forEach((seat, name) -> lines.add("name " + seat.number() + " " + name));
        lines.add("seed " + seed);
        lines.add("");
        moves.forEach(line -> lines.add(line.seat() + " " + line.move()));
        return String.join("\n", lines) + "\n";
    }
}
