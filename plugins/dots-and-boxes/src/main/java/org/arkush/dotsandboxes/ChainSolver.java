package org.arkush.dotsandboxes;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Terms;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Solver;
import org.pf4j.Extension;

/** Counts chains, and plays the end perfectly, in a game for two. */
@Internal
@Extension
public final class ChainSolver implements Solver {
    @Override
    public String game() {
        return "dots-and-boxes";
    }

    @Override
    public List<ListedMove> best(OpenView view, Terms terms) {
        Field field = view.match().position(Field.class);
        return field.players() == 2 && view.match().movesLeft() == 1 ? new EndgameSolver(field).best() : List.of();
    }
}
