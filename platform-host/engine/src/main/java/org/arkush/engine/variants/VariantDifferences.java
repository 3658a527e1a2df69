package org.arkush.engine.variants;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Text;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;

/** How two variants differ, in a player's words. */
public final class VariantDifferences {
    private static final Trait NOTHING = Trait.of(Text.verbatim("—"));
    private static final Trait YES = Trait.of(Text.of("value.true"));

    private final Map<Text, Trait> traits = new LinkedHashMap<>();
    private final Words words;

    /** One thing that differs. */
    public record Difference(Text subject, Text before, Text after) {}

    /** The value is what is compared, since two drawings read alike in words. */
    private record Trait(Object value, Text inWords) {
        static Trait of(Text words) {
            return new Trait(words, words);
        }

        Trait and(Trait other) {
            return new Trait(List.of(value, other.value), Text.of("variant.both", inWords, other.inWords));
        }
    }

    private VariantDifferences(Variant variant, Catalogue catalogue) {
        this.words = new Words(catalogue.messages(), Language.EN);
        Setup setup = Setup.of(variant.proposal(), catalogue);
        noteWords("variant.name", variant.proposal().title().byLanguage().values());
        noteWords("variant.description", variant.description().byLanguage().values());
        noteWords("variant.version", List.of(variant.version()));
        noteWords("variant.author", List.of(variant.credits().author()));
        note("variant.game", Trait.of(setup.game().name()));
        noteLook(variant.look());
        setup.rules().forEach(rule -> traits.put(rule.name(), Trait.of(Text.of("variant.rule-on"))));
        for (Setting<?> setting : Immutables.joined(setup.settings(), setup.extras())) {
            String value = setup.agreed().settings().getOrDefault(setting.key(), "");
            traits.merge(setting.name(), new Trait(value, setting.inWords(value, words)), Trait::and);
        }
    }

    public static List<Difference> between(Variant before, Variant after, Catalogue catalogue) {
        Map<Text, Trait> old = new VariantDifferences(before, catalogue).traits;
        Map<Text, Trait> fresh = new VariantDifferences(after, catalogue).traits;
        return Sets.union(old.keySet(), fresh.keySet()).stream()
                .flatMap(subject ->
                        difference(subject, old.getOrDefault(subject, NOTHING), fresh.getOrDefault(subject, NOTHING))
                                .stream())
                .toList();
    }

    private static Optional<Difference> difference(Text subject, Trait before, Trait after) {
        if (before.equals(after)) {
            return Optional.empty();
        }
        boolean readAlike = before.inWords().equals(after.inWords());
        return Optional.of(
                new Difference(subject, before.inWords(), readAlike ? Text.of("variant.redrawn") : after.inWords()));
    }

    private void noteLook(Look look) {
        look.metadata().age().ifPresent(age -> noteWords("variant.age", List.of(age + "+")));
        look.metadata()
                .minutes()
                .ifPresent(minutes -> noteWords("variant.minutes", List.of(Integer.toString(minutes))));
        look.metadata()
                .category()
                .ifPresent(category -> noteWords("variant.category", List.of(LookChanges.CATEGORIES.format(category))));
        note("variant.featured", look.metadata().featured() ? YES : NOTHING);
        note("variant.for-children", look.forChildren() ? YES : NOTHING);
        look.pictures()
                .forEach((label, path) -> traits.put(
                        Text.of("variant.picture", Text.of(label)), new Trait(path, Text.of("value.drawn"))));
    }

    private void noteWords(String subject, Collection<String> values) {
        String all = values.stream().distinct().collect(joining(" / "));
        note(subject, all.isEmpty() ? NOTHING : Trait.of(Text.verbatim(all)));
    }

    private void note(String subject, Trait trait) {
        traits.put(Text.of(subject), trait);
    }
}
