package org.arkush.paperwar.internal;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Token;
import org.arkush.paperwar.PaperWar;

/** The options that say what the standard army is made of. */
public final class ArmyOptions {
    private enum Mix {
        EQUAL,
        FREE
    }

    private record Count(Token kind, Option<Integer> option) {}

    private static final Option<Mix> MIX = Option.choice("army", Mix.class).orElse(Mix.EQUAL);
    private static final List<Count> COUNTS = List.of(
            count(PaperWar.INFANTRY, "infantry", 3),
            count(PaperWar.TANK, "tanks", 3),
            count(PaperWar.PLANE, "planes", 2),
            count(PaperWar.BOAT, "boats", 1),
            count(PaperWar.HEADQUARTERS, "headquarters", 1));

    private ArmyOptions() {}

    public static List<Token> units(Options options) {
        return COUNTS.stream()
                .flatMap(count -> Collections.nCopies(options.get(count.option()), count.kind()).stream())
                .toList();
    }

    static Stream<Option<?>> options() {
        return Stream.concat(COUNTS.stream().map(Count::option), Stream.of(MIX));
    }

    /** The kinds that a side may mix as it likes: none, unless the army is free. */
    static List<Token> freeKinds(Options options) {
        return options.get(MIX) == Mix.FREE ? COUNTS.stream().map(Count::kind).toList() : List.of();
    }

    private static Count count(Token kind, String key, int usual) {
        return new Count(kind, Option.range(key, 0, 20).orElse(usual));
    }
}
