package org.arkush.engine.setup;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;

/** The values of some settings, for the game or for one rule. */
final class OptionValues implements Options {
    private record Value(Option<?> option, Object value) {}

    /** Not a map: there are few, and hashing an option with its type and default is slower than looking at each key. */
    private final List<Value> values = new ArrayList<>();

    /** Takes each setting's value from its text form. */
    OptionValues(List<Setting<?>> settings, Map<String, String> texts) {
        for (Setting<?> setting : settings) {
            values.add(new Value(
                    setting.option(), setting.option().type().parse(requireNonNull(texts.get(setting.key())))));
        }
    }

    @Override
    @SuppressWarnings("unchecked") // Each value was parsed by its own option's type.
    public <T> T get(Option<T> option) {
        for (Value known : values) {
            if (known.option().key().equals(option.key()) && known.option().equals(option)) {
                return (T) known.value();
            }
        }
        throw new IllegalArgumentException("The option " + option.key() + " was not declared in info()");
    }
}
