package org.arkush.terminal.art;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.core.words.Printable;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** A grid of pins in characters, with room between them for links and patches. */
final class LatticeArt {
    private static final int ACROSS = 4;
    private static final int DOWN = 2;

    private final Grid grid;
    private final List<GridMark> marks;
    private final Set<Piece> highlighted;
    private final Map<Cell, AttributedString> characters = new HashMap<>();

    LatticeArt(GridPanel panel) {
        this.grid = panel.grid();
        this.marks = panel.marks();
        this.highlighted = marks.stream()
                .filter(mark -> mark.figure() instanceof Figure.Highlight)
                .map(GridMark::place)
                .collect(Collectors.toSet());
        marks.stream()
                .sorted(comparing(mark -> mark.figure() instanceof Figure.Pin))
                .forEach(this::draw);
    }

    static boolean suits(GridPanel panel) {
        return panel.marks().stream().anyMatch(mark -> mark.figure() instanceof Figure.Pin);
    }

    List<AttributedString> rows() {
        List<AttributedString> rows = new ArrayList<>();
        rows.add(new AttributedString(
                "   " + grid.letters().chars().mapToObj(Character::toString).collect(joining(" ".repeat(ACROSS - 1)))));
        for (int y = 0; y <= (grid.height() - 1) * DOWN; y++) {
            AttributedStringBuilder line = new AttributedStringBuilder()
                    .append(y % DOWN == 0 ? String.format(Locale.ROOT, "%2d ", y / DOWN + 1) : "   ");
            for (int x = 0; x <= (grid.width() - 1) * ACROSS; x++) {
                line.append(characters.getOrDefault(new Cell(x, y), new AttributedString(" ")));
            }
            rows.add(line.toAttributedString());
        }
        return rows;
    }

    /** Whose each colour is, and what a doubled line means. */
    Stream<AttributedString> legend(Words words) {
        return marks.stream()
                .flatMap(mark -> key(mark).stream()
                        .map(key -> new AttributedString(
                                key + " " + Printable.of(words.say(mark.label())), Pens.of(mark.ink()))));
    }

    private Optional<String> key(GridMark mark) {
        if (mark.figure() instanceof Figure.Link) {
            return Optional.of("─");
        }
        boolean doublesALink = mark.figure() instanceof Figure.Highlight
                && marks.stream()
                        .anyMatch(other -> other.figure() instanceof Figure.Link
                                && other.place().equals(mark.place()));
        return doublesALink ? Optional.of("═") : Optional.empty();
    }

    private String strokeOf(GridMark link, boolean level) {
        if (highlighted.contains(link.place())) {
            return level ? "═" : "║";
        }
        return level ? "─" : "│";
    }

    private void draw(GridMark mark) {
        List<Cell> spots = mark.place().cells().stream()
                .map(cell -> new Cell(cell.column() * ACROSS, cell.row() * DOWN))
                .toList();
        Cell from = spots.get(0);
        Cell to = spots.get(spots.size() - 1);
        AttributedStyle pen = Pens.of(mark.ink());
        if (mark.figure() instanceof Figure.Link) {
            AttributedString stroke = new AttributedString(strokeOf(mark, from.row() == to.row()), pen);
            IntStream.rangeClosed(from.column(), to.column())
                    .forEach(x -> IntStream.rangeClosed(from.row(), to.row())
                            .forEach(y -> characters.put(new Cell(x, y), stroke)));
        } else if (mark.figure() instanceof Figure.Patch patch) {
            characters.put(
                    new Cell((from.column() + to.column()) / 2, (from.row() + to.row()) / 2),
                    new AttributedString(Printable.of(patch.caption()), pen));
        } else if (!mark.figure().symbol().isEmpty()) {
            spots.forEach(spot -> characters.put(
                    spot, new AttributedString(Printable.of(mark.figure().symbol()), pen)));
        }
    }
}
