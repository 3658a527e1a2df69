package org.arkush.terminal.console;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** Breaks lines between words. */
public final class Wrapping {
    private Wrapping() {}

    /** A word that is longer than the width keeps its own line, whole. */
    public static List<AttributedString> of(AttributedString line, int width) {
        List<AttributedString> rows = new ArrayList<>();
        AttributedString rest = line;
        while (rest.columnLength() > width) {
            String text = rest.toString();
            int indent = text.length() - text.stripLeading().length();
            int gap = text.lastIndexOf(' ', rest.columnSubSequence(0, width).length());
            gap = gap > indent ? gap : text.indexOf(' ', indent);
            if (gap < 0) {
                break;
            }
            rows.add(rest.subSequence(0, gap));
            rest = rest.subSequence(gap + 1, rest.length());
        }
        rows.add(rest);
        return rows;
    }
}
