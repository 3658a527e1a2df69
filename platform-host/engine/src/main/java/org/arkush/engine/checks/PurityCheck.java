package org.arkush.engine.checks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Position;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.TextFile;

/** Checks that a finished match was a pure function of its set-up and its moves. */
final class PurityCheck {
    private static final int POSITIONS_TRIED = 12;
    private static final List<String> NONSENSE =
            List.of("", "?", "0", "-1 -1", "A1 A1 A1", "Z99", "NaN NaN", "99999999999");

    private PurityCheck() {}

    static Optional<Finding> repeats(CheckedMatch run) {
        return same(run, run.tried)
                ? Optional.empty()
                : Optional.of(run.finding(Check.DETERMINISTIC, Text.of("check.differs")));
    }

    static Optional<Finding> replays(CheckedMatch run, Library library) {
        List<MatchRecord.Line> read = RecordReader.read(
                        new TextFile("record", run.record(MatchRecord.Line.allOf(run.played))), library)
                .moves();
        return same(run, read)
                ? Optional.empty()
                : Optional.of(run.finding(Check.REPLAYS, Text.of("check.stored-differs")));
    }

    /** Tries nonsense, earlier moves and others' moves. None may throw, and none may alter the position that it met. */
    static Optional<Finding> refusalsChangeNothing(CheckedMatch finished) {
        CheckedMatch run = finished.replay(List.of());
        for (MatchRecord.Line line : finished.tried.subList(0, Math.min(POSITIONS_TRIED, finished.tried.size()))) {
            Position position = run.position();
            String before = run.allSnapshots(position);
            Stream<Move> nonsense = run.referee.ownVerbs().keySet().stream()
                    .flatMap(verb -> NONSENSE.stream().map(details -> new Move(verb, details)));
            for (Move move : Stream.concat(nonsense, run.tried.stream().map(MatchRecord.Line::move))
                    .toList()) {
                Optional<Refusal> fault = run.probe(new Seat(line.seat()), move);
                if (fault.isPresent()) {

                    return Optional.of(run.finding(Check.REFUSALS, fault.get()).inMove(move));
                }
            }
            if (!run.allSnapshots(position).equals(before)) {
                return Optional.of(run.finding(Check.REFUSALS, Text.of("check.altered")));
            }
            run.tryMove(new Seat(line.seat()), line.move());
        }
        return Optional.empty();
    }

    /**
     * Plays the match twice side by side, and in one of them first tries other moves from each position, as the computer
     * and a takeback do. The two differ only if a move has changed the position that it was given.
     */
    static Optional<Finding> movesChangeNothing(CheckedMatch finished) {
        CheckedMatch plain = finished.replay(List.of());
        CheckedMatch probed = finished.replay(List.of());
        Dice dice = finished.referee.seed().dice("probe", 0, 0);
        for (MatchRecord.Line line : finished.tried.subList(0, Math.min(POSITIONS_TRIED, finished.tried.size()))) {
            Seat seat = new Seat(line.seat());
            for (Prompt prompt :
                    probed.scene(probed.position(), Optional.of(seat)).prompts()) {
                probed.referee.example(prompt, dice).ifPresent(other -> probed.probe(seat, other));
            }
            Optional<Text> refusal = plain.tryMove(seat, line.move()).map(Refusal::reason);
            Optional<Text> refusalAfterProbes =
                    probed.tryMove(seat, line.move()).map(Refusal::reason);
            if (!refusal.equals(refusalAfterProbes) || !lookAlike(plain, probed)) {
                return Optional.of(plain.finding(Check.IMMUTABLE, Text.of("check.changed-in-place")));
            }
        }
        return Optional.empty();
    }

    private static boolean lookAlike(CheckedMatch one, CheckedMatch other) {
        return one.viewers().stream()
                .allMatch(viewer -> Differences.inScenes(
                                one.scene(one.position(), viewer), other.scene(other.position(), viewer), one.referee)
                        .isEmpty());
    }

    private static boolean same(CheckedMatch run, List<MatchRecord.Line> lines) {
        return run.replay(lines).fingerprint().equals(run.fingerprint());
    }
}
