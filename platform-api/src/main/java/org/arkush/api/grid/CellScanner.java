package org.arkush.api.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/** Takes cell names off the front of a typed line. */
final class CellScanner {
    // The minus sign U+2212 is not among Unicode's dashes.
    private static final String GAP = " ?[\\p{Pd}\\x{2212}]? ?";
    private static final Pattern GAP_IN_A_NAME = Pattern.compile(GAP);
    private static final Pattern CELL = cellWith("\\p{L}");
    private static final Pattern CELL_OF_A_WIDE_GRID = cellWith("\\p{L}{1,2}");
    private static final Pattern SEPARATOR = Pattern.compile("[ ,;]*+[.!]++$|[ ,;]+");

    private static final Pattern JOINER = Pattern.compile(" ?[:+\\p{Pd}\\x{2212}]");

    private static final Pattern KIND = Pattern.compile(" ?(\\p{L}[\\p{L}\\p{N}_-]{0,30}+) ?=");
    private static final Pattern MARKER = Pattern.compile("!(?=[\\p{L}0-9])");

    private final String text;
    private final String latin;
    private final Grid grid;
    private int position;

    CellScanner(String typed, Grid grid) {
        this.text = Typed.tidy(typed).toUpperCase(Locale.ROOT);
        this.latin = grid.isRegular() ? text : Typed.inLatin(text);
        this.grid = grid;
    }

    Cell cell() {
        return grid.isRegular() ? columnAndRow() : namedPlace();
    }

    /** Takes the longest name that fits, so that names need nothing between them. */
    private Cell namedPlace() {
        position += text.startsWith(" ", position) ? 1 : 0;
        int longest = -1;
        int end = position;
        for (int index = 0; index < grid.places().size(); index++) {
            int after = endOf(Typed.inLatin(grid.places().get(index).name()));
            if (after > end) {
                longest = index;
                end = after;
            }
        }
        if (longest < 0) {
            String rest = text.substring(position).strip();
            throw rest.isEmpty()
                    ? new Refusal("place.missing", example())
                    : new Refusal("place.unknown", rest.split(" ", 2)[0], example());
        }
        position = end;
        return grid.cellAt(longest);
    }

    /** Where the name ends if it comes next, and otherwise -1. As in a cell's name, a gap may come before its number. */
    private int endOf(String name) {
        int next = position;
        for (int index = 0; index < name.length(); index++) {
            if (index > 0 && Character.isLetter(name.charAt(index - 1)) && Character.isDigit(name.charAt(index))) {
                Matcher gap = GAP_IN_A_NAME.matcher(latin).region(next, latin.length());
                next = gap.lookingAt() ? gap.end() : next;
            }
            if (next == latin.length() || latin.charAt(next++) != name.charAt(index)) {
                return -1;
            }
        }
        boolean numberGoesOn = next < latin.length()
                && Character.isDigit(latin.charAt(next))
                && Character.isDigit(latin.charAt(next - 1));
        return numberGoesOn ? -1 : next;
    }

    private Cell columnAndRow() {
        Matcher found = (grid.width() > grid.letters().length() ? CELL_OF_A_WIDE_GRID : CELL)
                .matcher(text)
                .region(position, text.length());
        if (!found.lookingAt()) {
            throw notACell();
        }
        position = found.end();
        boolean letterFirst = found.group("letter") != null;
        int column = ColumnMatcher.columnOf(found.group(letterFirst ? "letter" : "letterLast"), grid);
        int row = Integer.parseInt(found.group(letterFirst ? "row" : "rowFirst"));
        if (row < 1 || row > grid.height()) {
            throw new Refusal("cell.no-row", row, grid.height());
        }
        return Cell.at(column, row - 1);
    }

    /** Steps over the sign if it comes next. */
    boolean skips(char sign) {
        int next = text.startsWith(" ", position) ? position + 1 : position;
        boolean found = next < text.length() && text.charAt(next) == sign;
        if (found) {
            position = next + 1;
        }
        return found;
    }

    void skipJoiner() {
        take(JOINER);
    }

    /** Reads the word before an equals sign. It is empty if there is none. */
    String kind() {
        return take(KIND).map(found -> Typed.keyword(found.group(1))).orElse("");
    }

    boolean skipsMarker() {
        return take(MARKER).isPresent();
    }

    <T> List<T> each(Function<CellScanner, T> item) {
        List<T> items = new ArrayList<>();
        while (position < text.length()) {
            items.add(item.apply(this));
            take(SEPARATOR);
        }
        return items;
    }

    void requireEnd() {
        if (position < text.length()
                && !SEPARATOR.matcher(text).region(position, text.length()).matches()) {
            throw new Refusal(grid.isRegular() ? "cell.just-one" : "place.just-one", text, example());
        }
    }

    private static Pattern cellWith(String label) {
        return Pattern.compile(" ?(?:(?<letter>" + label + ")" + GAP
                + "(?<row>[0-9]{1,6}+)(?![0-9])|(?<rowFirst>[0-9]{1,6})" + GAP + "(?<letterLast>" + label + "))");
    }

    private Optional<MatchResult> take(Pattern next) {
        Matcher found = next.matcher(text).region(position, text.length());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        position = found.end();
        return Optional.of(found);
    }

    private Refusal notACell() {
        String rest = text.substring(position).strip();
        return rest.isEmpty()
                ? new Refusal("cell.missing", example())
                : new Refusal("cell.unreadable", rest.split(" ", 2)[0], example());
    }

    private String example() {
        return grid.name(new Cell(Math.min(1, grid.width() - 1), Math.min(1, grid.height() - 1)));
    }
}
