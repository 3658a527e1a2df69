package org.arkush.core.library;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import org.arkush.api.options.OptionType;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * An option with its value, as a form or a listing shows it.
 *
 * @param type the name of its {@link OptionType} in lower case
 * @param least and {@code most} bound a number, or each number of a list
 * @param own what to call a value that is not among the choices, if the option has a name for that
 * @param unused why the option has no effect with the other settings, if it has none
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record OptionField(
        String key,
        String name,
        String type,
        String value,
        @Nullable Integer least,
        @Nullable Integer most,
        List<Named> choices,
        @Nullable String own,
        @Nullable String unused) {
    /** A value with a name of its own. */
    public record Named(String value, String name) {}

    static OptionField of(Setting<?> setting, Proposal proposal, Words words) {
        OptionType<?> type = setting.option().type();
        OptionType.Range range = boundsOf(type);
        List<Named> choices = type.named().stream()
                .map(value -> {
                    String key = setting.messageKey() + "." + value;
                    return new Named(value, words.knows(key) ? words.say(key) : value);
                })
                .toList();
        String own = setting.messageKey() + ".own-value";
        return new OptionField(
                setting.key(),
                words.say(setting.name()),
                type.getClass().getSimpleName().toLowerCase(Locale.ROOT),
                proposal.settings().getOrDefault(setting.key(), setting.standard()),
                range == null ? null : range.least(),
                range == null ? null : range.most(),
                choices,
                type instanceof OptionType.Word && words.knows(own) ? words.say(own) : null,
                null);
    }

    /** A copy for another place in the form, such as among one seat's options. */
    OptionField as(String otherKey, String otherName, String otherValue) {
        return new OptionField(otherKey, otherName, type, otherValue, least, most, choices, own, unused);
    }

    OptionField unusedBecause(String reason) {
        return new OptionField(key, name, type, value, least, most, choices, own, reason);
    }

    private static OptionType.@Nullable Range boundsOf(OptionType<?> type) {
        if (type instanceof OptionType.Numbers numbers) {
            return numbers.each();
        } else if (type instanceof OptionType.Length length) {
            return new OptionType.Range(length.least(), length.most());
        }
        return type instanceof OptionType.Range range ? range : null;
    }
}
