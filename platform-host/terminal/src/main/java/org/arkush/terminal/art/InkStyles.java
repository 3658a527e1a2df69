package org.arkush.terminal.art;

import org.arkush.api.scene.Ink;
import org.jline.utils.AttributedStyle;

/** The colour of each ink. Colour only adds to what the symbols already say. */
final class InkStyles {
    private InkStyles() {}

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
