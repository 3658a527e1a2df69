package org.arkush.terminal.art;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.scene.Tally;
import org.arkush.core.words.Printable;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;

/** A tally in characters: its label, and the shapes of the items that remain. */
final class TallyArt {
    private static final String GAP = "   ";

    private TallyArt() {}

    /** The label gives the count, so straight bars are listed only if their lengths add information. */
    static AttributedString label(Tally tally, Words words) {
        String lengths = remaining(tally)
                .filter(bar -> bar.shape().isEmpty())
                .map(bar -> Integer.toString(bar.length()))
                .collect(joining(" "));
        boolean showsLengths = !lengths.isEmpty() && tally.bars().stream().anyMatch(bar -> bar.length() > 1);
        return new AttributedString(Printable.of(words.say(tally.label()) + (showsLengths ? ": " + lengths : "")));
    }

    /** Each shape once, with how many there are of it, side by side as far as they fit. */
    static List<AttributedString> shapes(Tally tally, int width) {
        Map<String, Long> counts = remaining(tally)
                .flatMap(bar -> bar.shape().stream())
                .collect(Collectors.groupingBy(MarkedPiece::rows, LinkedHashMap::new, Collectors.counting()));
        List<String> lines = new ArrayList<>();
        int top = 0;
        int left = 0;
        for (Map.Entry<String, Long> shape : counts.entrySet()) {
            List<String> picture = pictureOf(shape.getKey(), shape.getValue());
            int across = picture.get(0).length();
            if (left > 0 && left + across > width) {
                lines.add("");
                top = lines.size();
                left = 0;
            }
            for (int row = 0; row < picture.size(); row++) {
                if (top + row == lines.size()) {
                    lines.add("");
                }
                lines.set(top + row, Strings.padEnd(lines.get(top + row), left, ' ') + picture.get(row));
            }
            left += across + GAP.length();
        }
        return lines.stream()
                .map(line -> new AttributedString(line.stripTrailing()))
                .toList();
    }

    private static List<String> pictureOf(String rows, long count) {
        String times = count + " × ";
        List<String> picture = new ArrayList<>();
        for (String row : Splitter.on('/').split(rows)) {
            String cells = row.chars()
                    .mapToObj(sign -> sign == 'X' ? "■" : sign == 'H' ? "O" : " ")
                    .collect(joining(" "));
            picture.add((picture.isEmpty() ? times : " ".repeat(times.length())) + cells);
        }
        return picture;
    }

    private static Stream<Tally.Bar> remaining(Tally tally) {
        return tally.bars().stream().filter(bar -> !bar.crossedOut());
    }
}
