package org.arkush.noughtsandcrosses;

import java.util.List;
import java.util.OptionalDouble;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.open.OpenGames;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.fiveinarow.Board;
import org.arkush.fiveinarow.FiveInARow;
import org.pf4j.Extension;

/** A mark needs the bottom row or a mark under it. */
@Extension
public final class Gravity implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("gravity", "five-in-a-row");
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.require(terms -> {
            if (terms.seats().stream().anyMatch(seat -> terms.get(FiveInARow.APART, seat) > 1)) {
                throw new Refusal("gravity.apart");
            }
        });
        rules.adjust(OpenGames.MOVES, (match, open, table) -> {
            Board board = match.position(Board.class);
            return Immutables.only(open, move -> !isUnsupported(move.cell(), board));
        });
        rules.adjust(
                OpenGames.WHY_NOT,
                (tried, reason, table) -> isUnsupported(
                                tried.move().cell(), tried.match().position(Board.class))
                        ? Text.of(
                                "gravity.hangs",
                                tried.match().paper().grid().name(tried.move().cell()))
                        : reason);
        rules.draw((now, viewer) -> true, (always, scene) -> byColumn(scene));
        // The game's own evaluation counts on cells that gravity does not allow yet, so switch it off.
        rules.adjust(OpenGames.PROSPECTS, (match, chance, table) -> OptionalDouble.empty());
    }

    private static boolean isUnsupported(Cell cell, Board board) {
        return board.at(cell.column(), cell.row() + 1) == 0;
    }

    private static Scene byColumn(Scene scene) {
        List<Prompt> prompts = scene.prompts().stream()
                .map(prompt -> prompt.verb().equals(FiveInARow.MARK) && prompt.input() instanceof Input.Cells cells
                        ? Prompt.of(prompt.verb(), Text.of("gravity.drop"), cells.pickedByColumn())
                                .inPlainSight()
                        : prompt)
                .toList();
        return new Scene(scene.panels(), scene.status(), prompts);
    }
}
