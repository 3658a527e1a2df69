package org.arkush.engine.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.scene.Scene;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.DiceSource;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;

/** A match being played for a check: the moves as they were tried, and what came of each. */
final class CheckedMatch {
    final Referee referee;
    final List<MatchRecord.Line> tried = new ArrayList<>();
    final List<Played> played = new ArrayList<>();
    private final Watchdog watchdog;
    private final Position start;

    CheckedMatch(Referee referee, Watchdog watchdog) {
        this.referee = referee;
        this.watchdog = watchdog;
        watchdog.stepOf(this);
        this.start = referee.start();
    }

    /** Replays the match from its start, up to the first of these moves that is refused. */
    CheckedMatch replay(List<MatchRecord.Line> lines) {
        CheckedMatch run = new CheckedMatch(referee, watchdog);
        for (MatchRecord.Line line : lines) {
            if (run.tryMove(new Seat(line.seat()), line.move()).isPresent()) {
                break;
            }
        }
        return run;
    }

    /** Returns the match at its start, with other dice. */
    CheckedMatch restartedWith(DiceSource luck) {
        return new CheckedMatch(referee.with(luck), watchdog);
    }

    /** Returns a copy of the match after this many moves, which can be continued differently. */
    CheckedMatch upTo(int moves) {
        CheckedMatch run = new CheckedMatch(referee, watchdog);
        run.tried.addAll(tried.subList(0, moves));
        run.played.addAll(played.subList(0, moves));
        return run;
    }

    /** Plays the move, or returns why it is refused. It is recorded as tried in both cases. */
    Optional<Refusal> tryMove(Seat seat, Move move) {
        tried.add(MatchRecord.Line.of(seat, move));
        watchdog.stepOf(this);
        try {
            played.add(referee.play(position(), seat, move));
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal);
        }
    }

    /** Tries a move and undoes it. It is recorded only if it makes a plugin throw or stall. */
    Optional<Refusal> probe(Seat seat, Move move) {
        int before = played.size();
        Optional<Refusal> fault = tryMove(seat, move).filter(PluginFault.class::isInstance);
        if (fault.isEmpty()) {
            tried.remove(tried.size() - 1);
            played.subList(before, played.size()).clear();
        }
        return fault;
    }

    Scene scene(Position position, Optional<Seat> viewer) {
        watchdog.stepOf(this);
        return referee.scene(position, Referee.viewer(position, viewer));
    }

    Position position() {
        return after(played.size());
    }

    Position after(int moves) {
        return moves == 0 ? start : played.get(moves - 1).position();
    }

    List<Optional<Seat>> viewers() {
        return Stream.concat(referee.setup().seats().stream().map(Optional::of), Stream.of(Optional.<Seat>empty()))
                .toList();
    }

    /**
     * Returns what a viewer sees of a position, as text. Each prompt is represented by its suggestion for fixed dice.
     */
    String snapshot(Position position, Optional<Seat> viewer) {
        Scene scene = scene(position, viewer);
        List<String> prompts = scene.prompts().stream()
                .map(prompt -> prompt.label() + " " + referee.suggest(prompt, Seed.ZERO.dice("sight", 0, 0)))
                .toList();
        return List.of(scene.panels(), scene.status(), prompts, position.status())
                .toString();
    }

    String allSnapshots(Position position) {
        return viewers().stream().map(viewer -> snapshot(position, viewer)).collect(joining());
    }

    /**
     * A hash of every event and of how the match ends, which is the same in any JVM if the plugins are deterministic.
     */
    String fingerprint() {
        String events = played.stream()
                .flatMap(move -> move.events().stream())
                .map(event -> event.kind() + event.fields())
                .collect(joining());
        return Hashing.sha256()
                .hashString(played.size() + events + allSnapshots(position()), UTF_8)
                .toString();
    }

    /** Returns a record of all the moves that were tried. */
    String record() {
        return record(tried);
    }

    String record(List<MatchRecord.Line> lines) {
        return MatchRecord.of(referee.setup().agreed(), referee.seed(), lines).write();
    }

    Finding finding(Check check, Text detail) {
        return new Finding(check, detail, Optional.of(record()));
    }

    Finding finding(Check running, Refusal refusal) {
        return Finding.of(running, refusal, Optional.of(record()));
    }
}
