package org.arkush.engine.setup;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.options.BadValue;
import org.arkush.api.options.Option;
import org.arkush.engine.formulas.FormulaText;
import org.arkush.engine.formulas.Formulas;
import org.arkush.engine.formulas.Slot;
import org.arkush.engine.formulas.Slots;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Spelling;

/** The options that hold formulas, {@code formula.NAME}, and their authors' sentences, {@code sentence.NAME}. */
public final class FormulaSettings {
    private static final String FORMULA = "formula.";
    private static final String SENTENCE = "sentence.";
    private static final Option<String> FORMULA_OPTION =
            Option.word("formula", List.of(), FormulaText::tidy).orElse("");
    private static final Option<String> SENTENCE_OPTION = CustomTexts.option("sentence", 300);

    private final Supplier<Map<String, Slot>> slots;

    FormulaSettings(InstalledGame game, Messages messages) {
        this.slots = Suppliers.memoize(() -> Slots.of(game, messages));
    }

    public static String keyOf(Slot slot) {
        return FORMULA + slot.name();
    }

    /** Turns a formula's key into the key of its sentence. Any other key is returned unchanged. */
    public static String sentenceKeyOf(String key) {
        return Setting.shared(key).startsWith(FORMULA) ? key.replaceFirst(Pattern.quote(FORMULA), SENTENCE) : key;
    }

    static Stream<String> tables() {
        return Stream.of(FORMULA_OPTION.key(), SENTENCE_OPTION.key());
    }

    /** Returns nothing if the key is not that of a formula or a sentence. */
    Optional<Setting<?>> find(String key) {
        if (key.startsWith(FORMULA)) {
            Slot slot = slotOf(key, key.substring(FORMULA.length()));
            return Optional.of(new Setting<>(
                    key, "", FORMULA_OPTION, Text.of("formula.name", slot.meaning()), slot.isAboutASeat()));
        } else if (key.startsWith(SENTENCE)) {
            Slot slot = slotOf(key, CustomTexts.stemOf(key).substring(SENTENCE.length()));
            return Optional.of(new Setting<>(
                    key, "", SENTENCE_OPTION, Text.of("formula.sentence", slot.meaning()), slot.isAboutASeat()));
        }
        return Optional.empty();
    }

    /** Returns the formulas among the settings. An empty one is skipped, so that a variant can drop its base's. */
    List<Formulas.Source> among(List<Setting<?>> settings, Map<String, String> texts) {
        return settings.stream()
                .filter(setting -> setting.option().equals(FORMULA_OPTION))
                .map(Setting::key)
                .map(key -> new Formulas.Source(
                        key,
                        slotOf(key, Setting.shared(key).substring(FORMULA.length())),
                        Setting.seatOf(key),
                        texts.getOrDefault(key, "")))
                .filter(written -> !written.text().isEmpty())
                .toList();
    }

    static boolean has(Setting<?> setting) {
        return setting.option().equals(FORMULA_OPTION) || setting.option().equals(SENTENCE_OPTION);
    }

    private Slot slotOf(String key, String name) {
        return Optional.ofNullable(slots.get().get(name))
                .orElseThrow(() -> new BadValue(
                        key,
                        Spelling.reason(
                                "formula.unknown-question", name, slots.get().keySet())));
    }
}
