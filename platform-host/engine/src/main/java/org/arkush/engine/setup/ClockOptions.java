package org.arkush.engine.setup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.GameInfo;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.options.Option;

/**
 * The options for clocks, which every game has. A match's settings hold them only if they are set. Where a game has its
 * own option with one of these keys, the game keeps the key, and the one for clocks starts with {@code match-}.
 */
public record ClockOptions(Setting<String> clock, Setting<OnTimeout> onTimeout) {
    private static final String NONE = "none";
    private static final List<String> OFFERED = List.of(NONE, "3+2", "5+3", "10+5", "30s", "1m", "2m", "1d", "3d");

    /** What becomes of a seat whose time has run out. */
    public enum OnTimeout {
        LOSE,
        RANDOM
    }

    public static ClockOptions of(GameInfo game) {
        Option<String> clock = Option.word(keyIn(game, "clock"), OFFERED, TimeControl::normalise)
                .orElse(NONE);
        Option<OnTimeout> onTimeout =
                Option.choice(keyIn(game, "on-timeout"), OnTimeout.class).orElse(OnTimeout.LOSE);
        return new ClockOptions(
                Setting.named(clock.key(), "option.clock", clock, true),
                Setting.named(onTimeout.key(), "option.on-timeout", onTimeout, false));
    }

    public static ClockOptions of(Setup setup) {
        return of(setup.game().info());
    }

    /** Whether the key is one of these options, for all seats or for one. */
    public boolean has(String key) {
        return Setting.shared(key).equals(clock.key()) || key.equals(onTimeout.key());
    }

    /** Whether any seat has a clock. */
    public boolean areSetIn(Proposal proposal) {
        return proposal.settings().entrySet().stream()
                .anyMatch(set -> Setting.shared(set.getKey()).equals(clock.key())
                        && !set.getValue().equals(NONE));
    }

    /** The time of each seat that has a clock. */
    public Map<Seat, TimeControl> controlsIn(Setup setup) {
        Map<Seat, TimeControl> controls = new HashMap<>();
        for (Seat seat : setup.seats()) {
            read(valueFor(seat, setup)).ifPresent(control -> controls.put(seat, control));
        }
        return controls;
    }

    public List<Setting<?>> settings() {
        return List.of(clock, onTimeout);
    }

    /** So that a match in which the clock was turned off is the same as one in which it was never set. */
    Proposal withoutDefaults(Proposal proposal) {
        Proposal rest = proposal;
        for (Setting<?> setting : settings()) {
            if (Typed.keyword(proposal.settings().getOrDefault(setting.key(), ""))
                    .equals(setting.standard())) {
                rest = rest.without(setting.key());
            }
        }
        return rest;
    }

    List<Text> inWords(Setup setup) {
        if (!areSetIn(setup.agreed())) {
            return List.of();
        }
        String shared = clock.valueIn(setup.agreed());
        List<Text> sentences = new ArrayList<>();
        read(shared).ifPresent(control -> sentences.add(Text.of("clock.of-all", control.inWords())));
        for (Seat seat : setup.seats()) {
            String own = valueFor(seat, setup);
            if (!own.equals(shared)) {
                sentences.add(read(own)
                        .map(control -> Text.of("clock.of-seat", seat, control.inWords()))
                        .orElse(Text.of("clock.not-for-seat", seat)));
            }
        }
        boolean loses = onTimeout.valueIn(setup.agreed()) == OnTimeout.LOSE;
        sentences.add(Text.of(loses ? "clock.then-loses" : "clock.then-random"));
        return sentences;
    }

    private String valueFor(Seat seat, Setup setup) {
        return setup.agreed().settings().getOrDefault(Setting.keyFor(seat, clock.key()), clock.valueIn(setup.agreed()));
    }

    private static Optional<TimeControl> read(String value) {
        return value.equals(NONE) ? Optional.empty() : Optional.of(TimeControl.parse(value));
    }

    private static String keyIn(GameInfo game, String key) {
        return game.options().stream().anyMatch(own -> own.key().equals(key)) ? keyIn(game, "match-" + key) : key;
    }
}
