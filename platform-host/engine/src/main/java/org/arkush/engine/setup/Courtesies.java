package org.arkush.engine.setup;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.GameInfo;
import org.arkush.api.Text;
import org.arkush.api.options.Option;

/** The options of every game that say what help its players may have. A game's own option of the same name wins. */
public final class Courtesies {
    public static final Option<Boolean> TAKEBACKS = Option.flag("takebacks").orElse(true);
    public static final Option<Boolean> HINTS = Option.flag("hints").orElse(false);

    private Courtesies() {}

    public static boolean isOn(Option<Boolean> courtesy, Setup setup) {
        return isLeftToTheHost(courtesy, setup.game().info()) ? setup.get(courtesy) : courtesy.standard();
    }

    static Stream<Option<Boolean>> of(GameInfo game) {
        return Stream.of(TAKEBACKS, HINTS).filter(courtesy -> isLeftToTheHost(courtesy, game));
    }

    /** A sentence for each that is not as usual. */
    static List<Text> inWords(Setup setup) {
        return of(setup.game().info())
                .filter(courtesy -> !setup.get(courtesy).equals(courtesy.standard()))
                .map(courtesy -> Text.of("setup.unusual." + courtesy.key()))
                .toList();
    }

    private static boolean isLeftToTheHost(Option<Boolean> courtesy, GameInfo game) {
        for (Option<?> own : game.options()) {
            if (own.key().equals(courtesy.key())) {
                return false;
            }
        }
        return true;
    }
}
