package org.arkush.engine.setup;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;

/** The values of some settings, for the game or for one rule. */
final class OptionValues implements Options {
    private final Map<Option<?>, Object> values = new HashMap<>();

    /** Takes each setting's value from its text form. */
    OptionValues(List<Setting<?>> settings, Map<String, String> texts) {
        for (Setting<?> setting : settings) {
            values.put(setting.option(), setting.option().type().parse(requireNonNull(texts.get(setting.key()))));
        }
    }

    @Override
    @SuppressWarnings("unchecked") // Each value was parsed by its own option's type.
    public <T> T get(Option<T> option) {
        return (T)
                requireNonNull(values.get(option), () -> "The option " + option.key() + " was not declared in info()");
    }
}
