package org.arkush.engine.variants;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Text;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Setup;

/** Compares two variants, for somebody who is about to replace one with the other. */
public final class VariantDifferences {
    private static final Text NOTHING = Text.verbatim("—");

    /** One thing that differs. */
    public record Difference(Text subject, Text before, Text after) {}

    private VariantDifferences() {}

    public static List<Difference> between(Variant before, Variant after, Catalogue catalogue) {
        Map<Text, Text> old = traits(before, catalogue);
        Map<Text, Text> fresh = traits(after, catalogue);
        return Stream.concat(old.keySet().stream(), fresh.keySet().stream())
                .distinct()
                .map(subject -> new Difference(
                        subject, old.getOrDefault(subject, NOTHING), fresh.getOrDefault(subject, NOTHING)))
                .filter(difference -> !difference.before().equals(difference.after()))
                .toList();
    }

    private static Map<Text, Text> traits(Variant variant, Catalogue catalogue) {
        Setup setup = Setup.of(variant.proposal(), catalogue);
        Map<Text, Text> traits = new LinkedHashMap<>();
        BiConsumer<String, Stream<String>> words = (key, values) -> traits.put(
                Text.of(key),
                Optional.of(values.distinct().collect(joining(" / ")))
                        .filter(all -> !all.isEmpty())
                        .map(Text::verbatim)
                        .orElse(NOTHING));
        words.accept("variant.name", variant.proposal().title().byLanguage().values().stream());
        words.accept("variant.description", variant.description().byLanguage().values().stream());
        words.accept("variant.version", Stream.of(variant.version()));
        words.accept("variant.author", Stream.of(variant.author()));
        traits.put(Text.of("variant.game"), setup.game().name());
        if (variant.look().forChildren()) {
            traits.put(Text.verbatim(WrittenLook.FOR_CHILDREN), Text.of("variant.rule-on"));
        }
        variant.look()
                .pictures()
                .forEach((label, path) -> traits.put(Text.verbatim(WrittenLook.PICTURES + label), Text.verbatim(path)));
        setup.rules().forEach(rule -> traits.put(rule.name(), Text.of("variant.rule-on")));
        Immutables.joined(setup.settings(), setup.extras())
                .forEach(setting -> traits.merge(
                        setting.name(),
                        Text.verbatim(setup.agreed().settings().getOrDefault(setting.key(), "")),
                        (one, other) -> Text.of("variant.both", one, other)));
        return traits;
    }
}
