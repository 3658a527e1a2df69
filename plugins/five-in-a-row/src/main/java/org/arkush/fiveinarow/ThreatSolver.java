package org.arkush.fiveinarow;

import java.util.BitSet;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Terms;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Solver;
import org.pf4j.Extension;

/** Finds forced wins, and the marks that stop the opponent's. */
@Internal
@Extension
public final class ThreatSolver implements Solver {
    @Override
    public String game() {
        return "five-in-a-row";
    }

    @Override
    public List<ListedMove> best(OpenView view, Terms terms) {
        OpenMatch match = view.match();
        if (match.movesLeft() > 1) {
            return List.of();
        }
        BitSet cells = new ThreatSpaceSearch(match.position(Board.class)).bestFor(match.sideOf(match.mover()));
        return Immutables.only(
                view.open(), move -> cells.get(match.paper().grid().indexOf(move.cell())));
    }
}
