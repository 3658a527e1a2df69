package org.arkush.api.open;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Direction;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove.Form;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;

/** Makes the prompts for listed moves. */
@Internal
public final class ListedMoveInput {
    private ListedMoveInput() {}

    /** One prompt for each verb. */
    public static List<Prompt> prompts(String game, Paper paper, Optional<Cell> pen, List<ListedMove> open) {
        List<Prompt> prompts = new ArrayList<>();
        open.stream()
                .collect(Collectors.groupingBy(ListedMove::verb, LinkedHashMap::new, Collectors.toList()))
                .forEach((verb, moves) ->
                        prompts.add(Prompt.of(verb, labelOf(game, moves.get(0)), inputFor(moves, paper, pen))
                                .inPlainSight()));
        return prompts;
    }

    private static Text labelOf(String game, ListedMove move) {
        String key = game + "." + move.verb();
        return move.form() == Form.SIGN ? Text.of(key, move.word()) : Text.of(key);
    }

    private static Input inputFor(List<ListedMove> moves, Paper paper, Optional<Cell> pen) {
        List<String> words =
                moves.stream().map(ListedMove::typedWord).distinct().toList();
        boolean wordless = words.equals(List.of(""));
        if (moves.stream()
                .allMatch(move -> move.form() != Form.WORD_ALONE && move.cells().size() == 1)) {
            List<Cell> among = moves.stream().map(ListedMove::cell).distinct().toList();
            Input.Cells cells = new Input.Cells(paper.panel(), paper.grid(), among, 1);
            if (wordless) {
                return pen.map(cells::from).orElse(cells);
            } else if (!words.contains("") && moves.size() == words.size() * among.size()) {
                return cells.saying(words);
            }
        } else if (wordless && moves.stream().allMatch(move -> move.cells().isEmpty())) {
            return new Input.None();
        } else if (wordless && moves.stream().allMatch(move -> move.isEdgeOf(paper.grid()))) {
            return new Input.Edges(
                    paper.panel(),
                    paper.grid(),
                    moves.stream().map(move -> new Piece(move.cells())).toList());
        }
        return tapped(moves, paper).orElseGet(() -> listed(moves, paper.grid()));
    }

    /** Empty unless one or two taps tell each of the moves from all the others. */
    private static Optional<Input> tapped(List<ListedMove> moves, Paper paper) {
        Map<Cell, Long> starting = moves.stream()
                .filter(move -> !move.cells().isEmpty())
                .collect(Collectors.groupingBy(ListedMove::cell, Collectors.counting()));
        Map<List<Cell>, Long> meanings = moves.stream()
                .flatMap(move -> waysToTap(move, starting).stream())
                .collect(Collectors.groupingBy(way -> way, Collectors.counting()));
        Grid grid = paper.grid();
        List<Input.Places.Answer> answers = new ArrayList<>();
        for (ListedMove move : moves) {
            List<List<Cell>> ways = waysToTap(move, starting).stream()
                    .filter(way -> way.size() == 1
                            ? starting.getOrDefault(way.get(0), 0L) == 1
                            : meanings.getOrDefault(way, 0L) == 1)
                    .toList();
            if (ways.isEmpty()) {
                return Optional.empty();
            }
            String details = move.writtenOn(grid).details();
            ways.forEach(
                    way -> answers.add(new Input.Places.Answer(details, names(way, grid), names(move.ends(), grid))));
        }
        return Optional.of(new Input.Places(paper.panel(), List.of(), answers));
    }

    /** Where several lines can be drawn at one cell, a tap on either end of one chooses it. Its two ends also do. */
    private static List<List<Cell>> waysToTap(ListedMove move, Map<Cell, Long> starting) {
        if (move.cells().isEmpty()) {
            return List.of();
        } else if (move.form() == Form.WORD_ALONE) {
            return List.of(List.of(move.cell()));
        } else if (move.form() == Form.LINE) {
            Stream<List<Cell>> fromTheCell = starting.getOrDefault(move.cell(), 0L) == 1
                    ? Stream.of(List.of(move.cell()))
                    : move.ends().stream()
                            .filter(end -> !end.equals(move.cell()))
                            .map(end -> List.of(move.cell(), end));
            return Stream.concat(fromTheCell, Stream.of(move.ends())).distinct().toList();
        }
        return move.cells().size() <= 2 && move.typedWord().isEmpty() ? List.of(move.cells()) : List.of();
    }

    private static List<String> names(List<Cell> cells, Grid grid) {
        return cells.stream().map(grid::name).toList();
    }

    private static Input listed(List<ListedMove> moves, Grid grid) {
        return new Input.Choice(moves.stream()
                .map(move -> move.writtenOn(grid).details())
                .map(details -> new Input.Choice.Item(details, Text.verbatim(withArrow(details))))
                .toList());
    }

    /** An arrow shows a direction to players who do not know its English name. */
    private static String withArrow(String details) {
        return Stream.of(Direction.values())
                .filter(way -> way.name().equals(details))
                .map(way -> way.arrow() + " " + details)
                .findFirst()
                .orElse(details);
    }
}
