package org.arkush.app.cli;

import com.google.common.base.Strings;
import org.arkush.api.Immutables;
import org.arkush.api.options.OptionType;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.words.Words;

/**
 * An option as {@code games} lists it.
 *
 * @param value its default, or for a required one an example
 * @param values what it may be, in short
 */
record OptionLine(String key, String name, String value, String values, boolean required) {
    private static final int KEY_COLUMN = 36;

    static OptionLine of(Setting<?> setting, Words words) {
        return new OptionLine(
                setting.key(),
                words.say(setting.messageKey()),
                setting.standard(),
                valuesOf(setting.option().type(), words),
                setting.option().required());
    }

    String inText(String indent, Words words) {
        String start = indent + "--set " + key + "=" + (required ? "…" : value);
        return Strings.padEnd(start, KEY_COLUMN, ' ') + " " + name + " (" + values + ")"
                + (required ? " " + words.say("games.required") : "");
    }

    private static String valuesOf(OptionType<?> type, Words words) {
        if (type instanceof OptionType.Range range) {
            return range.least() + "–" + range.most();
        } else if (type instanceof OptionType.Length length) {
            return length.least() + "–" + length.most();
        } else if (type instanceof OptionType.Numbers numbers) {
            return valuesOf(numbers.each(), words);
        } else if (type instanceof OptionType.Flag) {
            return "true, false";
        } else if (type instanceof OptionType.Cells) {
            return words.say("games.shape");
        } else if (type instanceof OptionType.Drawn) {
            return words.say("games.drawing");
        }
        return String.join(", ", type instanceof OptionType.Word ? Immutables.plus(type.named(), "…") : type.named());
    }
}
