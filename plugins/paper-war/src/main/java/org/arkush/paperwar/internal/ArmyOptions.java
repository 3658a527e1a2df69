package org.arkush.paperwar.internal;

import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Army;
import org.arkush.paperwar.PaperWar;

/** The options that say what a side's army is made of. */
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

    public static List<Token> units(Seat side, Options options) {
        Stream<Token> standard = COUNTS.stream()
                .flatMap(count -> Collections.nCopies(options.get(count.option(), side), count.kind()).stream());
        return Stream.concat(standard, OwnUnits.units(side, options)).toList();
    }

    public static Army armyOf(Seat side, Terms terms) {
        List<Token> freeKinds = terms.get(MIX, side) == Mix.FREE
                ? Stream.concat(standardKinds().stream(), OwnUnits.kinds(side, terms))
                        .toList()
                : List.of();
        return new Army(side, terms.ask(PaperWar.UNITS, side), freeKinds);
    }

    static Stream<Option<?>> options() {
        return Stream.concat(COUNTS.stream().map(Count::option), Stream.of(OwnUnits.OPTION, MIX));
    }

    static List<Token> standardKinds() {
        return COUNTS.stream().map(Count::kind).toList();
    }

    /** Calls the action with each standard kind and the key of the option that counts it. */
    static void forEachKind(BiConsumer<String, Token> action) {
        COUNTS.forEach(count -> action.accept(count.option().key(), count.kind()));
    }

    private static Count count(Token kind, String key, int usual) {
        return new Count(kind, Option.range(key, 0, 20).orElse(usual));
    }
}
