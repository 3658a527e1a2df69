package org.arkush.engine.setup;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.GameInfo;
import org.arkush.api.Text;
import org.arkush.api.options.Option;

/** The options for takebacks and hints, which every game has unless it declares one with the same key. */
public final class AssistOptions {
    public static final Option<Boolean> TAKEBACKS = Option.flag("takebacks").orElse(true);
    public static final Option<Boolean> HINTS = Option.flag("hints").orElse(false);

    private AssistOptions() {}

    public static boolean isOn(Option<Boolean> option, Setup setup) {
        return isOffered(option, setup) ? setup.get(option) : option.standard();
    }

    /** False if the game has taken the option's key for one of its own. */
    public static boolean isOffered(Option<Boolean> option, Setup setup) {
        return isUndeclaredBy(option, setup.game().info());
    }

    static Stream<Option<Boolean>> of(GameInfo game) {
        return Stream.of(TAKEBACKS, HINTS).filter(option -> isUndeclaredBy(option, game));
    }

    /** Returns a sentence for each of these options that is not at its default. */
    static List<Text> inWords(Setup setup) {
        return of(setup.game().info())
                .filter(option -> !setup.get(option).equals(option.standard()))
                .map(option -> Text.of("setup.unusual." + option.key()))
                .toList();
    }

    private static boolean isUndeclaredBy(Option<Boolean> option, GameInfo game) {
        return game.options().stream().noneMatch(own -> own.key().equals(option.key()));
    }
}
