package org.arkush.terminal.art;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.core.words.Printable;
import org.arkush.engine.words.Words;
import org.arkush.terminal.console.Wrapping;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** A scene's panels in characters: side by side where they fit, with one legend under them. */
public record SceneArt(Words words, int width) {
    private static final int GUTTER = 6;

    public List<AttributedString> draw(Scene scene) {
        List<AttributedString> lines = new ArrayList<>(arranged(
                scene.panels().stream().map(panel -> panel.match(new Blocks())).toList()));
        lines.addAll(wrapped(legend(scene)));
        return lines;
    }

    /** The lines of one panel. */
    private final class Blocks implements Panel.Cases<List<AttributedString>> {
        @Override
        public List<AttributedString> grid(GridPanel grid) {
            List<AttributedString> block = titled(grid);
            block.addAll(BoardArt.of(grid, width).rows());
            // Limited to half the screen, so that two grids fit side by side.
            for (Tally tally : grid.tallies()) {
                block.addAll(Wrapping.of(TallyArt.label(tally, words), width / 2 - 2));
                block.addAll(TallyArt.shapes(tally, width / 2 - 2));
            }
            return block;
        }

        @Override
        public List<AttributedString> sheet(SheetPanel sheet) {
            List<AttributedString> block = new ArrayList<>(new SheetArt(sheet, width).rows());
            block.addAll(
                    arranged(sheet.rosters().stream().map(SceneArt.this::roster).toList()));
            sheet.forTyping().forEach(text -> block.add(line(words.say(text), AttributedStyle.DEFAULT)));
            return block;
        }

        @Override
        public List<AttributedString> list(ListPanel list) {
            List<AttributedString> block = titled(list);
            list.lines().forEach(text -> block.add(line(words.say(text), AttributedStyle.DEFAULT)));
            return block;
        }

        private List<AttributedString> titled(Panel panel) {
            return new ArrayList<>(List.of(line(words.say(panel.title()), AttributedStyle.BOLD)));
        }
    }

    /** Each entry once, though two grids may show it in different colours. */
    private Collection<AttributedString> legend(Scene scene) {
        Map<String, AttributedString> byText = new LinkedHashMap<>();
        for (Panel panel : scene.panels()) {
            if (panel instanceof GridPanel grid) {
                BoardArt.of(grid, width).legend(words).forEach(entry -> byText.putIfAbsent(entry.toString(), entry));
            }
        }
        return byText.values();
    }

    private List<AttributedString> roster(SheetPanel.Roster roster) {
        return Stream.concat(
                        Stream.of(line(
                                words.say(roster.title()),
                                InkStyles.of(roster.ink()).bold())),
                        roster.tallies().stream().map(tally -> TallyArt.label(tally, words)))
                .toList();
    }

    private static AttributedString line(String text, AttributedStyle style) {
        return new AttributedString(Printable.of(text), style);
    }

    /** Puts the blocks side by side. If they do not fit, the first half of them goes above the rest. */
    private List<AttributedString> arranged(List<List<AttributedString>> blocks) {
        int column = blocks.stream()
                .flatMap(List::stream)
                .mapToInt(AttributedString::columnLength)
                .max()
                .orElse(0);
        if (blocks.size() > 1 && blocks.size() * (column + 2) - 2 > width) {
            int half = (blocks.size() + 1) / 2;
            return Immutables.joined(arranged(blocks.subList(0, half)), arranged(blocks.subList(half, blocks.size())));
        }
        int pitch = Math.min(column + GUTTER, (width + 2) / Math.max(1, blocks.size()));
        return IntStream.range(0, blocks.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(row -> {
                    AttributedStringBuilder line = new AttributedStringBuilder();
                    for (int index = 0; index < blocks.size(); index++) {
                        if (row < blocks.get(index).size()) {
                            line.append(" ".repeat(index * pitch - line.columnLength()))
                                    .append(blocks.get(index).get(row));
                        }
                    }
                    return line.toAttributedString();
                })
                .toList();
    }

    private List<AttributedString> wrapped(Collection<AttributedString> entries) {
        List<AttributedStringBuilder> lines = new ArrayList<>();
        for (AttributedString entry : entries) {
            AttributedStringBuilder last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
            if (last == null || last.columnLength() + 3 + entry.columnLength() > width) {
                lines.add(new AttributedStringBuilder().append(entry));
            } else {
                last.append("   ").append(entry);
            }
        }
        return lines.stream().map(AttributedStringBuilder::toAttributedString).toList();
    }
}
