package org.arkush.engine.setup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.jspecify.annotations.Nullable;

/** The values of some settings: those of a game, and of one house rule or of all. */
final class OptionValues implements Options {
    private record Value(Option<?> option, boolean ofTheGame, Object shared, Map<Seat, Object> own) {}

    /** Not a map: there are few, and hashing an option with its type and default is slower than looking at each key. */
    private final List<Value> values = new ArrayList<>();

    /** Takes each setting's value from its text form. */
    OptionValues(List<Setting<?>> settings, Map<String, String> texts) {
        Set<Seat> seats = Setting.seatsIn(texts);
        for (Setting<?> setting : settings) {
            values.add(new Value(
                    setting.option(),
                    setting.key().equals(setting.option().key()),
                    valueOf(setting, texts, Optional.empty()),
                    setting.ofEachSeat()
                            ? Maps.toMap(seats, seat -> valueOf(setting, texts, Optional.of(seat)))
                            : Map.of()));
        }
    }

    @Override
    @SuppressWarnings("unchecked") // Each value was parsed by its own option's type.
    public <T> T get(Option<T> option) {
        return (T) known(option).shared();
    }

    @Override
    @SuppressWarnings("unchecked") // As above.
    public <T> T get(Option<T> option, Seat seat) {
        Value known = known(option);
        return (T) known.own().getOrDefault(seat, known.shared());
    }

    /**
     * Two rules may declare options that look alike, so the very constant is looked for first. An option that is made
     * anew for each call is then found by its looks.
     */
    @SuppressWarnings("ReferenceEquality")
    private Value known(Option<?> option) {
        Value found = only(known -> known == option);
        found = found != null ? found : only(known -> known.key().equals(option.key()) && known.equals(option));
        if (found == null) {
            throw new IllegalArgumentException("The option " + option.key() + " was not declared in info()");
        }
        return found;
    }

    private @Nullable Value only(Predicate<Option<?>> wanted) {
        Value found = null;
        for (Value known : values) {
            if (!wanted.test(known.option())) {
                continue;
            } else if (known.ofTheGame()) {
                return known;
            } else if (found != null) {
                throw new IllegalArgumentException("Two house rules have the option "
                        + known.option().key() + ", so each must read it from the options that amend() is given");
            }
            found = known;
        }
        return found;
    }

    private static Object valueOf(Setting<?> setting, Map<String, String> texts, Optional<Seat> seat) {
        return CustomPieces.of(setting)
                .<Object>map(pieces -> pieces.read(texts, seat))
                .orElseGet(() -> {
                    String key = seat.map(own -> Setting.keyFor(own, setting.key()))
                            .filter(texts::containsKey)
                            .orElse(setting.key());
                    return setting.option().type().parse(requireNonNull(texts.get(key)));
                });
    }
}
