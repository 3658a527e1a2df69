package org.arkush.engine.setup;

import com.google.common.collect.Maps;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.BadValue;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Question;
import org.arkush.engine.plugins.PluginFault;

/**
 * The option {@code seatN.head-start}. It is shorthand for other options of that seat, and a match stores those, so a
 * game can tune its head starts without changing saved matches.
 */
public final class HeadStarts {
    /** The option's values. */
    public enum Size {
        NONE,
        SMALL,
        MEDIUM,
        BIG
    }

    public static final Setting<Size> SETTING = Setting.named(
            "head-start",
            "option.head-start",
            Option.choice("head-start", Size.class).orElse(Size.NONE),
            true);

    private HeadStarts() {}

    /** Returns the sizes that the game offers, without any that gives the same as a smaller one. */
    public static List<Size> offeredIn(Setup setup) {
        Set<Map<String, String>> given = new HashSet<>(Set.of(Map.of()));
        return Stream.of(Size.values())
                .filter(size -> given.add(valuesOf(size, Seat.ONE, setup)))
                .toList();
    }

    /**
     * Replaces each head start with the options that it stands for. An option that the proposal sets itself is kept.
     */
    static Proposal expand(Proposal proposal, Setup without) {
        Proposal whole = proposal;
        for (Seat seat : without.seats()) {
            Setting<Size> own = SETTING.of(seat);
            Size size = own.valueIn(proposal);
            Map<String, String> values = valuesOf(size, seat, without);
            if (size != Size.NONE && values.isEmpty()) {
                throw new BadValue(own.key(), Text.of("setup.no-head-start"));
            }
            whole = whole.without(own.key())
                    .with(
                            List.of(),
                            Maps.filterKeys(values, key -> !proposal.settings().containsKey(key)));
        }
        return whole;
    }

    private static Map<String, String> valuesOf(Size size, Seat seat, Setup setup) {
        Map<String, String> values = new TreeMap<>();
        HeadStart start = new Grant(size, seat, setup, values);
        if (size != Size.NONE) {
            PluginFault.run(setup.game().plugin(), () -> setup.game().game().giveHeadStart(start, setup));
        }
        boolean mayHarm = setup.isAmended(OpenGames.OUTCOME)
                && Stream.of(OpenGames.EXTRA_MOVES, ScoringGame.SPARE_POINTS)
                        .anyMatch(option -> values.containsKey(Setting.keyFor(seat, option.key())));
        return mayHarm ? Map.of() : values;
    }

    /** Collects what a game gives in {@code values}. */
    private record Grant(Size size, Seat seat, Setup setup, Map<String, String> values) implements HeadStart {
        @Override
        public <T> T bySize(T small, T medium, T big) {
            return size == Size.SMALL ? small : size == Size.MEDIUM ? medium : big;
        }

        @Override
        public <T> void give(Option<T> option, T value) {
            values.put(Setting.keyFor(seat, option.key()), option.type().format(value));
        }

        @Override
        public HeadStart assuming(Question<?, ?, ?> question) {
            return setup.isAmended(question) ? new Grant(size, seat, setup, new TreeMap<>()) : this;
        }
    }
}
