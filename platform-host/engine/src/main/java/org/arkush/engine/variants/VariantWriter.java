package org.arkush.engine.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.arkush.api.GameMetadata;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.api.options.OptionType;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.ClockOptions;
import org.arkush.engine.setup.CustomTexts;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.ProposalResolver;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;

/** Writes a variant as a file that stands alone: its base is the game, and it names the plugins that it needs. */
public final class VariantWriter {
    private final List<String> lines = new ArrayList<>();

    private VariantWriter() {}

    public static String write(Variant variant, Catalogue catalogue) {
        Proposal proposal = variant.proposal();
        Setup setup = Setup.of(proposal, catalogue);
        VariantWriter toml = new VariantWriter();
        toml.string("id", variant.id());
        toml.phrase("name", proposal.title());
        toml.phrase("description", variant.description());
        toml.string("version", variant.version());
        toml.string("author", variant.credits().author());
        toml.strings(Credits.BASED_ON, variant.credits().basedOn());
        toml.string("base", proposal.game());
        toml.strings("rules", proposal.rules());
        if (variant.look().forChildren() != setup.game().info().forChildren()) {
            toml.lines.add(LookChanges.FOR_CHILDREN + " = " + variant.look().forChildren());
        }
        toml.metadata(variant.look().metadata(), setup.game().info().metadata());
        toml.lines.add("\n[options]");
        for (Setting<?> setting : setup.settings()) {
            String value = requireNonNull(setup.agreed().settings().get(setting.key()));
            // A default is written only if a preset would otherwise replace it.
            boolean pinsDefault = proposal.settings().containsKey(setting.key())
                    && !setting.option().presets().isEmpty();
            if (pinsDefault || !value.equals(setting.standard())) {
                toml.lines.add(setting.key() + " = " + literal(setting.option().type(), value));
            }
        }
        ClockOptions.of(setup).settings().stream()
                .map(Setting::key)
                .forEach(key -> toml.string(key, setup.agreed().settings().getOrDefault(key, "")));
        toml.extras(proposal, new ProposalResolver(proposal, catalogue));
        if (!variant.look().pictures().isEmpty()) {
            toml.lines.add("\n[pictures]");
            variant.look().pictures().forEach((label, path) -> toml.string(quoted(label), path));
        }
        toml.lines.add("\n[needs]");
        setup.plugins().forEach(plugin -> toml.string(plugin.id(), plugin.version()));
        String text = String.join("\n", toml.lines) + "\n";
        if (text.getBytes(UTF_8).length > VariantFile.MOST_BYTES) {
            throw new Refusal("variant.too-big", VariantFile.MOST_BYTES / 1024);
        }
        return text;
    }

    private void metadata(GameMetadata own, GameMetadata ofTheGame) {
        if (!own.age().equals(ofTheGame.age())) {
            own.age().ifPresent(age -> lines.add(LookChanges.AGE + " = " + age));
        }
        if (!own.minutes().equals(ofTheGame.minutes())) {
            own.minutes().ifPresent(minutes -> lines.add(LookChanges.MINUTES + " = " + minutes));
        }
        if (!own.category().equals(ofTheGame.category())) {
            own.category().ifPresent(category -> string(LookChanges.CATEGORY, LookChanges.CATEGORIES.format(category)));
        }
        if (own.featured()) {
            lines.add(LookChanges.FEATURED + " = true");
        }
    }

    /** Writes a table for each piece, seat and so on. A head start is written as its size, and is not expanded. */
    private void extras(Proposal proposal, ProposalResolver resolver) {
        Map<String, String> values = resolver.everyValue();
        resolver.extras().stream()
                .filter(setting -> setting.key().contains("."))
                .collect(Collectors.groupingBy(
                        setting -> CustomTexts.stemOf(setting.key()).replaceFirst("\\.[^.]*$", ""),
                        TreeMap::new,
                        Collectors.toList()))
                .forEach((table, settings) -> {
                    lines.add("\n[options."
                            + Splitter.on('.')
                                    .splitToStream(table)
                                    .map(VariantWriter::key)
                                    .collect(joining(".")) + "]");
                    for (Setting<?> setting : settings) {
                        String field = setting.key().substring(table.length() + 1);
                        // TOML cannot have both name and name.uk, unless the second is one key in quotes.
                        boolean besideItsStem = field.contains(".")
                                && proposal.settings().containsKey(CustomTexts.stemOf(setting.key()));
                        lines.add((besideItsStem ? quoted(field) : field) + " = "
                                + literal(setting.option().type(), requireNonNull(values.get(setting.key()))));
                    }
                });
    }

    private static String key(String word) {
        return word.matches("[a-z0-9_-]+") ? word : quoted(word);
    }

    private void string(String key, String value) {
        if (!value.isEmpty()) {
            lines.add(key + " = " + quoted(value));
        }
    }

    private void strings(String key, Collection<String> values) {
        if (!values.isEmpty()) {
            lines.add(key + " = " + values.stream().map(VariantWriter::quoted).collect(joining(", ", "[", "]")));
        }
    }

    private void phrase(String key, Phrase phrase) {
        if (Set.copyOf(phrase.byLanguage().values()).size() <= 1) {
            string(key, phrase.in(Language.EN));
        } else {
            phrase.byLanguage().forEach((language, words) -> string(key + "." + language.code(), words));
        }
    }

    private static String literal(OptionType<?> type, String value) {
        if (type instanceof OptionType.Numbers) {
            return "[" + value.replace(",", ", ") + "]";
        }
        return type instanceof OptionType.Range || type instanceof OptionType.Length || type instanceof OptionType.Flag
                ? value
                : quoted(value);
    }

    private static String quoted(String text) {
        return '"' + Typed.tidy(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
