package org.arkush.engine.checks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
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

    private static boolean same(CheckedMatch run, List<MatchRecord.Line> lines) {
        return run.replay(lines).fingerprint().equals(run.fingerprint());
    }
}
