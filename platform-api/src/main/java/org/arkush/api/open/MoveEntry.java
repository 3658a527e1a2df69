package org.arkush.api.open;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;

/** How listed moves are asked for, and read from what is typed. */
final class MoveEntry {
    private MoveEntry() {}

    /** One prompt for each verb. */
    static List<Prompt> prompts(String game, Paper paper, List<ListedMove> open) {
        List<Prompt> prompts = new ArrayList<>();
        open.stream()
                .collect(Collectors.groupingBy(ListedMove::verb, LinkedHashMap::new, Collectors.toList()))
                .forEach(
                        (verb, moves) -> prompts.add(Prompt.of(verb, Text.of(game + "." + verb), inputFor(moves, paper))
                                .inPlainSight()));
        return prompts;
    }

    /** Reads a move in the form of the known ones with its verb. Whether it is open is for the caller to see. */
    static ListedMove read(Move typed, Grid grid, List<ListedMove> known) {
        List<ListedMove> alike =
                known.stream().filter(move -> move.verb().equals(typed.verb())).toList();
        if (alike.isEmpty()) {
            throw new Refusal("move.not-now", typed.verb());
        }
        Move wordAndPlace = Move.of(typed.details());
        String word = alike.stream()
                .map(ListedMove::word)
                .filter(each -> !each.isEmpty() && Typed.keyword(each).equals(wordAndPlace.verb()))
                .findFirst()
                .orElse("");
        if (word.isEmpty() && alike.stream().noneMatch(move -> move.word().isEmpty())) {
            throw new Refusal("open.such-as", alike.get(0).writtenOn(grid).toString());
        }
        String place = word.isEmpty() ? typed.details() : wordAndPlace.details();
        List<Cell> cells = alike.stream().allMatch(move -> move.cells().size() == 1)
                ? List.of(grid.readCell(place))
                : grid.readEnds(place);
        ListedMove asTyped = new ListedMove(typed.verb(), word, cells);
        // An edge may be given from either end.
        ListedMove inOrder =
                new ListedMove(typed.verb(), word, cells.stream().sorted().toList());
        return inOrder.isEdge() && alike.stream().allMatch(ListedMove::isEdge) ? inOrder : asTyped;
    }

    private static Input inputFor(List<ListedMove> moves, Paper paper) {
        if (moves.stream().allMatch(move -> move.word().isEmpty())) {
            if (moves.stream().allMatch(move -> move.cells().isEmpty())) {
                return new Input.None();
            } else if (moves.stream().allMatch(move -> move.cells().size() == 1)) {
                return new Input.Cells(
                        paper.panel(),
                        paper.grid(),
                        moves.stream().map(ListedMove::cell).toList(),
                        1);
            } else if (moves.stream().allMatch(ListedMove::isEdge)) {
                return new Input.Edges(
                        paper.panel(),
                        paper.grid(),
                        moves.stream().map(move -> new Piece(move.cells())).toList());
            }
        }
        return new Input.Choice(moves.stream()
                .map(move -> move.writtenOn(paper.grid()).details())
                .map(details -> new Input.Choice.Item(details, Text.verbatim(details)))
                .toList());
    }
}
