package org.arkush.api.open;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ListedMove.Form;

/** Parses a typed move by the form of the open and listed moves that have its verb. The result may still be illegal. */
@Internal
public final class ListedMoveReader {
    private static final Pattern COLUMN = Pattern.compile("\\p{L}{1,2}");

    private final Move typed;
    private final Grid grid;
    private final List<ListedMove> open;
    private final List<ListedMove> alike;

    public ListedMoveReader(Move typed, Grid grid, List<ListedMove> open, List<ListedMove> listed) {
        this.typed = typed;
        this.grid = grid;
        this.open = open;
        this.alike = Immutables.only(
                Immutables.joined(open, listed), move -> move.verb().equals(typed.verb()));
    }

    public ListedMove read() {
        if (allAre(move -> move.form() == Form.WORD_ALONE)) {
            return byDetails().orElseGet(() -> ListedMove.of(typed.verb()).typedAs(typed.details()));
        }
        try {
            return byDetails().orElseGet(this::byCells);
        } catch (Refusal unreadable) {
            // With no move to go by, the details may be fine and only the verb wrong.
            throw alike.isEmpty() ? new Refusal("open.not-open", typed.toString()) : unreadable;
        }
    }

    private Optional<ListedMove> byDetails() {
        String details = plain(typed.details());
        return first(
                move -> move.form() == Form.WORD_ALONE && plain(move.word()).equals(details));
    }

    private ListedMove byCells() {
        String word = word();
        String place =
                word.isEmpty() ? typed.details() : Move.of(typed.details()).details();
        List<Cell> cells = allAre(move -> move.cells().size() == 1) ? List.of(cellOf(place)) : grid.readEnds(place);
        return first(move -> move.typedWord().equals(word) && move.cells().equals(cells))
                .or(() -> first(move -> move.typedWord().equals(word) && isReversed(move, cells)))
                .or(() -> cells.size() == 1 ? onlyLineAt(cells.get(0), word) : Optional.empty())
                .orElseGet(() -> unlisted(word, cells));
    }

    private static boolean isReversed(ListedMove move, List<Cell> cells) {
        if (move.ends().isEmpty() || move.cells().size() != cells.size()) {
            return false;
        }
        List<Cell> reversed = new ArrayList<>(cells);
        Collections.swap(reversed, cells.size() - 2, cells.size() - 1);
        return move.cells().equals(reversed);
    }

    private Optional<ListedMove> onlyLineAt(Cell cell, String word) {
        Predicate<ListedMove> fits = move -> move.form() == Form.LINE
                && move.verb().equals(typed.verb())
                && move.typedWord().equals(word)
                && move.cell().equals(cell);
        List<ListedMove> lines = Immutables.only(open, fits);
        if (lines.size() > 1) {
            throw new Refusal(
                    "open.which-line",
                    grid.name(cell),
                    String.join(", ", lines.stream().map(this::written).toList()));
        }
        return lines.stream().findFirst().or(() -> first(fits));
    }

    /** The game is asked why not with an edge in reading order, as it lists them. */
    private ListedMove unlisted(String word, List<Cell> cells) {
        ListedMove inOrder =
                new ListedMove(typed.verb(), word, cells.stream().sorted().toList(), Form.CELLS);
        if (inOrder.isEdgeOf(grid) && alike.stream().allMatch(move -> move.isEdgeOf(grid))) {
            return inOrder;
        }
        Form form = first(move -> move.word().equals(word) && move.cells().size() == cells.size())
                .map(ListedMove::form)
                .orElse(Form.CELLS);
        return new ListedMove(typed.verb(), word, cells, form);
    }

    private String word() {
        String first = Move.of(typed.details()).verb();
        List<String> words =
                alike.stream().map(ListedMove::typedWord).distinct().toList();
        return words.stream()
                .filter(word -> !word.isEmpty() && Typed.inLatin(word).equalsIgnoreCase(Typed.inLatin(first)))
                .findFirst()
                .or(() -> Optional.of("").filter(none -> words.isEmpty() || words.contains(none)))
                .orElseThrow(() -> new Refusal("open.such-as", written(alike.get(0))));
    }

    /** Where no column has two open cells, a column's label is enough. */
    private Cell cellOf(String place) {
        if (!grid.isRegular() || !COLUMN.matcher(place).matches()) {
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

    private boolean allAre(Predicate<ListedMove> kind) {
        return !alike.isEmpty() && alike.stream().allMatch(kind);
    }

    private Optional<ListedMove> first(Predicate<ListedMove> wanted) {
        return alike.stream().filter(wanted).findFirst();
    }

    private String written(ListedMove move) {
        return move.writtenOn(grid).toString();
    }

    private static String plain(String details) {
        return Typed.inLatin(details.replace(',', ' ').replace(';', ' '));
    }
}
