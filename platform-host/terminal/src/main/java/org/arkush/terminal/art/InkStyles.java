package org.arkush.terminal.art;

import java.util.List;
import org.arkush.api.scene.Ink;
import org.arkush.core.words.Printable;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** The colour of each ink. Colour only adds to what the symbols already say. */
final class InkStyles {
    static final List<Ink> SIDES = List.of(Ink.OWN, Ink.ENEMY, Ink.THIRD, Ink.FOURTH);

    private InkStyles() {}

    /** Returns from 0 to 3, to choose a side's strokes by. An ink that is no side's counts as the first. */
    static int sideOf(Ink ink) {
        return Math.max(0, SIDES.indexOf(ink));
    }

    /** Returns a plugin's text in this ink, without its control characters. */
    static AttributedString text(String text, Ink ink) {
        return new AttributedString(Printable.of(text), of(ink));
    }

    static AttributedStyle of(Ink ink) {
        return switch (ink) {
            case OWN -> AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN);
            case ENEMY -> AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
            case THIRD -> AttributedStyle.DEFAULT.foreground(AttributedStyle.MAGENTA);
            case FOURTH -> AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW);
            case HIT -> AttributedStyle.BOLD.foreground(AttributedStyle.RED);
            case HINT -> AttributedStyle.DEFAULT.faint();
            case NEUTRAL -> AttributedStyle.DEFAULT;
        };
    }
}
