package org.arkush.api.open;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;

/** Makes the prompts for listed moves, and parses what a player types in answer. */
final class ListedMoveInput {
    private static final Pattern COLUMN = Pattern.compile("\\p{L}{1,2}");

    private ListedMoveInput() {}

    /** One prompt for each verb. */
    static List<Prompt> prompts(String game, Paper paper, Optional<Cell> pen, List<ListedMove> open) {
        List<Prompt> prompts = new ArrayList<>();
        open.stream()
                .collect(Collectors.groupingBy(ListedMove::verb, LinkedHashMap::new, Collectors.toList()))
                .forEach((verb, moves) ->
                        prompts.add(Prompt.of(verb, Text.of(game + "." + verb), inputFor(moves, paper, pen))
                                .inPlainSight()));
        return prompts;
    }

    /** Parses a move by the form of the open and listed moves that have its verb. It may still be illegal. */
    static ListedMove read(Move typed, Grid grid, List<ListedMove> open, List<ListedMove> listed) {
        List<ListedMove> alike = Immutables.only(
                Immutables.joined(open, listed), move -> move.verb().equals(typed.verb()));
        String word = wordOf(typed, alike, grid);
        String place =
                word.isEmpty() ? typed.details() : Move.of(typed.details()).details();
        if (!alike.isEmpty() && alike.stream().allMatch(move -> move.cells().size() == 1)) {
            return new ListedMove(typed.verb(), word, List.of(cellOf(place, grid, open)));
        }
        List<Cell> cells = grid.readEnds(place);
        // An edge may be given from either end.
        ListedMove inOrder =
                new ListedMove(typed.verb(), word, cells.stream().sorted().toList());
        return inOrder.isEdge() && alike.stream().allMatch(ListedMove::isEdge)
                ? inOrder
                : new ListedMove(typed.verb(), word, cells);
    }

    private static String wordOf(Move typed, List<ListedMove> alike, Grid grid) {
        String first = Move.of(typed.details()).verb();
        List<String> words = alike.stream().map(ListedMove::word).distinct().toList();
        return words.stream()
                .filter(word -> !word.isEmpty() && Typed.inLatin(word).equalsIgnoreCase(Typed.inLatin(first)))
                .findFirst()
                .or(() -> Optional.of("").filter(none -> words.isEmpty() || words.contains(none)))
                .orElseThrow(() ->
                        new Refusal("open.such-as", alike.get(0).writtenOn(grid).toString()));
    }

    /** Where no column has two open cells, a column's label is enough. */
    private static Cell cellOf(String place, Grid grid, List<ListedMove> open) {
        if (!COLUMN.matcher(place).matches()) {
            return grid.readCell(place);
        }
        List<Cell> cells =
                open.stream().flatMap(move -> move.cells().stream()).distinct().toList();
        if (cells.stream().map(Cell::column).distinct().count() < cells.size()) {
            return grid.readCell(place);
        }
        int column = grid.readColumn(place);
        return cells.stream()
                .filter(cell -> cell.column() == column)
                .findFirst()
                .orElseThrow(() -> new Refusal("open.full-column", grid.label(column)));
    }

    private static Input inputFor(List<ListedMove> moves, Paper paper, Optional<Cell> pen) {
        List<String> words = moves.stream().map(ListedMove::word).distinct().toList();
        boolean wordless = words.equals(List.of(""));
        if (moves.stream().allMatch(move -> move.cells().size() == 1)) {
            List<Cell> among = moves.stream().map(ListedMove::cell).distinct().toList();
            Input.Cells cells = new Input.Cells(paper.panel(), paper.grid(), among, 1);
            if (wordless) {
                return pen.map(cells::from).orElse(cells);
            } else if (!words.contains("") && moves.size() == words.size() * among.size()) {
                return cells.saying(words);
            }
        } else if (wordless && moves.stream().allMatch(move -> move.cells().isEmpty())) {
            return new Input.None();
        } else if (wordless && moves.stream().allMatch(ListedMove::isEdge)) {
            return new Input.Edges(
                    paper.panel(),
                    paper.grid(),
                    moves.stream().map(move -> new Piece(move.cells())).toList());
        }
        return new Input.Choice(moves.stream()
                .map(move -> move.writtenOn(paper.grid()).details())
                .map(details -> new Input.Choice.Item(details, Text.verbatim(details)))
                .toList());
    }
}
