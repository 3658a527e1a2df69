package org.arkush.engine.variants;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.arkush.api.Typed;
import org.arkush.api.options.OptionType;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Proposal;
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
        toml.string("author", variant.author());
        toml.string("base", proposal.game());
        if (!proposal.rules().isEmpty()) {
            toml.lines.add("rules = "
                    + proposal.rules().stream().map(VariantWriter::quoted).collect(joining(", ", "[", "]")));
        }
        if (variant.look().forChildren()) {
            toml.lines.add(WrittenLook.FOR_CHILDREN + " = true");
        }
        toml.lines.add("\n[options]");
        for (Setting<?> setting : setup.settings()) {
            String value = requireNonNull(setup.agreed().settings().get(setting.key()));
            // A default is worth writing only where it holds off a preset.
            boolean pinsDefault = proposal.settings().containsKey(setting.key())
                    && !setting.option().presets().isEmpty();
            if (pinsDefault || !value.equals(setting.standard())) {
                toml.lines.add(setting.key() + " = " + literal(setting.option().type(), value));
            }
        }
        if (!variant.look().pictures().isEmpty()) {
            toml.lines.add("\n[pictures]");
            variant.look().pictures().forEach((label, path) -> toml.string(quoted(label), path));
        }
        toml.lines.add("\n[needs]");
        setup.plugins().forEach(plugin -> toml.string(plugin.id(), plugin.version()));
        return String.join("\n", toml.lines) + "\n";
    }

    private void string(String key, String value) {
        if (!value.isEmpty()) {
            lines.add(key + " = " + quoted(value));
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
        return type instanceof OptionType.Choice || type instanceof OptionType.Word ? quoted(value) : value;
    }

    private static String quoted(String text) {
        return '"' + Typed.tidy(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
