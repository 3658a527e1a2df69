package org.arkush.api.open;

import java.util.List;
import org.arkush.api.grid.Cell;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.rules.Ruling;

/** What formulas may know of any game with no secrets. */
final class OpenFacts {
    private static final int MOST_MOVES_IN_A_TURN = 100;

    private OpenFacts() {}

    static void publish(Facts<OpenMatch, OpenView> facts) {
        facts.ofTheMatch(Fact.number("turn", seen -> seen.view().match().round()));
        facts.ofTheMatch(Fact.number("made_in_turn", seen -> seen.view().match().movesMadeInTurn()));
        facts.ofEachSide(Fact.number("made", seen -> movesOf(seen).size()));
        facts.ofEachSide(Fact.number("last_column", seen -> lastCellOf(seen).column() + 1));
        facts.ofEachSide(Fact.number("last_row", seen -> lastCellOf(seen).row() + 1));
        about(OpenGames.MOVES_IN_TURN, facts)
                .between(1, MOST_MOVES_IN_A_TURN)
                .example("two-moves", "made + enemy_made == 0 ? 1 : 2")
                .example("every-third", "turn % 3 == 0 ? 2 : standard");
        about(OpenGames.EARNS_ANOTHER, facts).example("top-row", "standard || (last_row == 1 && made_in_turn == 1)");
        about(OpenGames.OPENING_ENDS, facts);
        about(OpenGames.OUTCOME, facts);
    }

    private static Facts.Topic<OpenMatch, OpenMatch> about(
            Ruling<OpenMatch, ?> question, Facts<OpenMatch, OpenView> facts) {
        return facts.about(question).whose(OpenMatch::mover).at(match -> match);
    }

    private static List<ListedMove> movesOf(Facts.Seen<OpenView> seen) {
        OpenMatch match = seen.view().match();
        return match.made().stream()
                .filter(made -> made.side().equals(match.sideOf(seen.seat())))
                .map(OpenMatch.Made::move)
                .toList();
    }

    private static Cell lastCellOf(Facts.Seen<OpenView> seen) {
        return movesOf(seen).stream()
                .filter(move -> !move.cells().isEmpty())
                .map(ListedMove::cell)
                .reduce(new Cell(-1, -1), (earlier, later) -> later);
    }
}
