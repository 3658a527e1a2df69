package org.arkush.terminal.art;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.core.words.Printable;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** The characters that a panel's marks put in its cells. */
final class Signs {
    /** Where several sides write numbers on one board, these follow each side's. */
    private static final List<String> TICKS = List.of("", "'", "\"", "*");

    private final GridPanel panel;
    private final boolean ticksNumbers;
    private final Map<Cell, GridMark> topmost = new HashMap<>();
    private final Set<Cell> highlighted = new HashSet<>();

    Signs(GridPanel panel) {
        this.panel = panel;
        this.ticksNumbers = panel.marks().stream()
                        .filter(Signs::isANumber)
                        .map(mark -> InkStyles.sideOf(mark.ink()))
                        .distinct()
                        .count()
                > 1;
        for (GridMark mark : panel.marks()) {
            if (mark.figure() instanceof Figure.Highlight) {
                highlighted.addAll(mark.place().cells());
            } else if (!mark.figure().symbol().isEmpty()) {
                mark.place().cells().forEach(cell -> topmost.put(cell, mark));
            }
        }
    }

    Optional<GridMark> topmostAt(Cell cell) {
        return Optional.ofNullable(topmost.get(cell));
    }

    boolean isHighlighted(Cell cell) {
        return highlighted.contains(cell);
    }

    AttributedString of(GridMark mark) {
        String tick = ticksNumbers && isANumber(mark) ? TICKS.get(InkStyles.sideOf(mark.ink())) : "";
        return InkStyles.text(mark.figure().symbol() + tick, mark.ink());
    }

    /** How many characters the widest sign takes, and at least one. */
    int widest() {
        return topmost.values().stream()
                .mapToInt(mark -> of(mark).columnLength())
                .reduce(1, Math::max);
    }

    /** What each visible sign means, and the places of the frames, which cannot be drawn. */
    Stream<AttributedString> legend(Words words) {
        Set<Text> written = new HashSet<>();
        return panel.marks().stream()
                .filter(mark -> !(mark.figure() instanceof Figure.Writing) || written.add(mark.label()))
                .flatMap(mark -> key(mark, words).stream()
                        .map(key -> new AttributedStringBuilder()
                                .append(key)
                                .append(' ')
                                .append(Printable.of(words.say(mark.label())))
                                .toAttributedString()));
    }

    private Optional<AttributedString> key(GridMark mark, Words words) {
        List<Cell> cells = mark.place().cells();
        if (mark.figure() instanceof Figure.Highlight) {
            return Optional.of(new AttributedString("[ ]"));
        } else if (mark.figure() instanceof Figure.Frame) {
            String corners =
                    panel.grid().name(cells.get(0)) + ":" + panel.grid().name(cells.get(cells.size() - 1));
            return Optional.of(new AttributedString(Printable.of(words.say(panel.title())) + ", " + corners));
        }
        return Optional.of(of(mark)).filter(sign -> cells.stream().anyMatch(cell -> mark.equals(topmost.get(cell))));
    }

    private static boolean isANumber(GridMark mark) {
        return mark.figure() instanceof Figure.Writing writing
                && writing.symbol().chars().allMatch(Character::isDigit)
                && InkStyles.SIDES.contains(mark.ink());
    }
}
