package org.arkush.noughtsandcrosses;

import java.util.List;
import java.util.Set;
import org.arkush.api.Internal;
import org.arkush.api.Terms;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Solver;
import org.arkush.fiveinarow.FiveInARow;
import org.pf4j.Extension;

/** Plays the second half of four in a row perfectly. */
@Internal
@Extension
public final class GravitySolver implements Solver {
    @Override
    public String game() {
        return "five-in-a-row";
    }

    @Override
    public Set<String> rules() {
        return Set.of("gravity");
    }

    @Override
    public List<ListedMove> best(OpenView view, Terms terms) {
        return terms.get(FiveInARow.LINE) == FourInARowSolver.LINE
                ? FourInARowSolver.best(view.match(), view.open())
                : List.of();
    }
}
