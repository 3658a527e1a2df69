package org.arkush.terminal.art;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.scene.Ink;
import org.arkush.core.words.Printable;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** A picture in Braille patterns, which have two by four dots to a character, with text written over it. */
final class Canvas {
    private static final int[][] DOT_BITS = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    private static final int BLANK_PATTERN = 0x2800;

    private final int columns;
    private final int[][] dots;
    private final int[][] letters;
    private final Ink[][] inks;

    Canvas(int columns, int rows) {
        this.columns = columns;
        this.dots = new int[rows][columns];
        this.letters = new int[rows][columns];
        this.inks = new Ink[rows][columns];
    }

    /** The coordinates count dots. */
    void plot(double across, double down, Ink ink) {
        int x = (int) Math.floor(across);
        int y = (int) Math.floor(down);
        if (x >= 0 && y >= 0 && x < 2 * columns && y < 4 * dots.length) {
            dots[y / 4][x / 2] |= DOT_BITS[y % 4][x % 2];
            inks[y / 4][x / 2] = ink;
        }
    }

    /** Centres a text on a dot. It moves down a row where it would cover another. */
    void write(String words, double across, double down, Ink ink) {
        int[] text = Printable.of(words).codePoints().limit(columns).toArray();
        int first = Math.max(0, Math.min(columns - text.length, (int) Math.round(across / 2 - text.length / 2.0)));
        int row = Math.max(0, Math.min(dots.length - 1, (int) (down / 4)));
        if (row + 1 < dots.length
                && Arrays.stream(letters[row], first, first + text.length).anyMatch(letter -> letter != 0)) {
            row++;
        }
        System.arraycopy(text, 0, letters[row], first, text.length);
        Arrays.fill(inks[row], first, first + text.length, ink);
    }

    /** The blank line has a character for each column, which shows wherever nothing is drawn. */
    List<AttributedString> rows(String blank) {
        return IntStream.range(0, dots.length).mapToObj(row -> row(row, blank)).toList();
    }

    private AttributedString row(int row, String blank) {
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (int column = 0; column < columns; column++) {
            int character = letters[row][column] != 0 ? letters[row][column] : BLANK_PATTERN + dots[row][column];
            if (character == BLANK_PATTERN) {
                line.append(blank.charAt(column));
            } else {
                line.styled(InkStyles.of(inks[row][column]), Character.toString(character));
            }
        }
        return line.toAttributedString();
    }
}
