package sprouts;

import java.util.HashMap;
import java.util.Map;
import sprouts.Position.Link;

/** Works out who wins a position with the best play, for as long as its allowance of positions lasts. */
final class Solver {
    /** For whoever is to move. */
    enum Verdict {
        LOSES,
        UNKNOWN,
        WINS
    }

    private final Map<String, Verdict> known = new HashMap<>();
    private int positionsLeft;

    Solver(int positions) {
        this.positionsLeft = positions;
    }

    Verdict verdictOn(Position position) {
        if (positionsLeft <= 0) {
            return Verdict.UNKNOWN;
        }
        positionsLeft--;
        String key = position.key();
        Verdict verdict = known.get(key);
        if (verdict == null) {
            verdict = search(position);
            known.put(key, verdict);
        }
        return verdict;
    }

    private Verdict search(Position position) {
        for (Link link : position.links()) {
            Verdict reply = verdictOn(position.after(link));
            if (reply != Verdict.WINS) {
                return reply == Verdict.LOSES ? Verdict.WINS : Verdict.UNKNOWN;
            }
        }
        return Verdict.LOSES;
    }
}
