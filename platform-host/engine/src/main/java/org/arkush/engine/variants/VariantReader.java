package org.arkush.engine.variants;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.GameMetadata;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.options.OptionType;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.CustomTexts;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.ProposalSource;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Spelling;
import org.arkush.engine.words.TextFile;

/** Reads the keys of one variant file. */
final class VariantReader {

    private static final int LONGEST_DESCRIPTION = 4000;
    private static final String OPTIONS = "options.";
    private static final String NEEDS = "needs.";
    /** No option can have one of these keys. */
    private static final List<String> RESERVED_KEYS = List.of(
            "id",
            "name",
            "description",
            "version",
            "author",
            "base",
            "rules",
            "without",
            LookChanges.FOR_CHILDREN,
            "options",
            "pictures",
            "needs");

    private static final List<String> KEYS = Immutables.joined(
            RESERVED_KEYS,
            List.of(
                    Credits.BASED_ON,
                    LookChanges.AGE,
                    LookChanges.MINUTES,
                    LookChanges.CATEGORY,
                    LookChanges.FEATURED));

    private final TextFile file;
    private final Map<String, Integer> lineOf = new HashMap<>();
    private final Map<String, String> strings = new HashMap<>();
    private final List<ProposalSource.Part> dropped = new ArrayList<>();
    private final List<ProposalSource.Part> added = new ArrayList<>();
    private final Map<PluginId, Integer> needs = new LinkedHashMap<>();
    private final List<LookChanges.Picture> pictures = new ArrayList<>();
    private Optional<Boolean> forChildren = Optional.empty();
    private Credits credits = Credits.NONE;
    private GameMetadata metadata = GameMetadata.NONE;

    VariantReader(TextFile file) {
        this.file = file;
    }

    VariantFile read() {
        for (TomlEntry entry : TomlEntry.allOf(file)) {
            try {
                take(entry);
            } catch (Refusal refusal) {
                throw file.faultAt(entry.line(), refusal.reason());
            }
        }
        Phrase name = CustomTexts.in(strings, "name");
        String base = strings.getOrDefault("base", "");
        if (name.isEmpty() || base.isEmpty()) {
            String missing = name.isEmpty() ? "name" : "base";
            throw file.faultAt(lineOf.getOrDefault(missing, 1), Text.of("variant.missing-key", missing));
        }
        return new VariantFile(
                strings.getOrDefault(
                        "id", Variant.idFrom(file.isPasted() ? name.in(Language.EN) : VariantFile.stemOf(file.name()))),
                name,
                CustomTexts.in(strings, "description"),
                strings.getOrDefault("version", ""),
                new Credits(strings.getOrDefault("author", ""), credits.basedOn()),
                Typed.keyword(base),
                new ProposalSource(
                        file,
                        lineOf.getOrDefault("base", 1),
                        Stream.concat(dropped.stream(), added.stream()).toList()),
                new LookChanges(file, forChildren, pictures, metadata),
                needs);
    }

    private void take(TomlEntry entry) {
        String key = entry.key();
        Integer earlier = lineOf.putIfAbsent(key, entry.line());
        if (earlier != null) {
            throw new Refusal("file.twice", key, earlier.toString());
        } else if (key.startsWith(OPTIONS)) {
            takeOption(entry, key.substring(OPTIONS.length()));
        } else if (key.startsWith(NEEDS)) {
            needs.put(new PluginId(key.substring(NEEDS.length()), leastVersion(entry)), entry.line());
        } else if (key.startsWith(LookChanges.PICTURES)) {
            pictures.add(LookChanges.Picture.of(entry));
        } else if (KEYS.contains(CustomTexts.stemOf(key))) {
            takeKnown(entry);
        } else {
            throw Spelling.unknown(
                    "variant.unknown-key", KEYS.contains(key.split("\\.", 2)[0]) ? key : key.split("\\.", 2)[0], KEYS);
        }
    }

    private void takeOption(TomlEntry entry, String option) {
        if (RESERVED_KEYS.contains(CustomTexts.stemOf(option))) {
            throw new Refusal("variant.misplaced-key", option);
        } else if (!entry.isEmptyTable()) {
            added.add(ProposalSource.Part.setting(entry.line(), option, entry.asTyped()));
        }
    }

    private void takeKnown(TomlEntry entry) {
        String key = entry.key();
        switch (key) {
            case "id" -> strings.put(key, Variant.requireId(entry.string(Variant.LONGEST_NAME)));
            case "version" ->
                strings.put(
                        key, entry.value() instanceof Number ? entry.asTyped() : entry.string(Variant.LONGEST_NAME));
            case Credits.BASED_ON -> credits = credits.and(entry.strings());
            case "rules" -> entry.keywords().forEach(rule -> added.add(ProposalSource.Part.rule(entry.line(), rule)));
            case "without" ->
                entry.keywords()
                        .forEach(name ->
                                dropped.add(new ProposalSource.Part(entry.line(), base -> without(base, name))));
            case LookChanges.FOR_CHILDREN -> forChildren = Optional.of(new OptionType.Flag().parse(entry.asTyped()));
            case LookChanges.AGE -> metadata = metadata.withAge(countIn(entry, GameMetadata.HIGHEST_AGE));
            case LookChanges.MINUTES -> metadata = metadata.withMinutes(countIn(entry, GameMetadata.MOST_MINUTES));
            case LookChanges.CATEGORY ->
                metadata = metadata.withCategory(LookChanges.CATEGORIES.parse(entry.asTyped()));
            case LookChanges.FEATURED -> metadata = metadata.withFeatured(new OptionType.Flag().parse(entry.asTyped()));
            case "options", "pictures", "needs" -> {
                if (!entry.isEmptyTable()) {
                    throw new Refusal("variant.needs-table", key);
                }
            }
            default ->
                strings.put(
                        key, entry.string(key.startsWith("description") ? LONGEST_DESCRIPTION : Variant.LONGEST_NAME));
        }
    }

    private static int countIn(TomlEntry entry, int most) {
        return new OptionType.Range(1, most).parse(entry.asTyped());
    }

    private static Proposal without(Proposal base, String name) {
        Proposal rest = base.rules().contains(name) ? base.withoutRule(name) : base.withoutAny(name);
        if (rest.equals(base)) {
            throw Spelling.unknown(
                    "variant.not-in-base",
                    name,
                    Sets.union(base.rules(), base.settings().keySet()));
        }
        return rest;
    }

    private static String leastVersion(TomlEntry entry) {
        Matcher version = Pattern.compile("(?:>= ?)?([0-9]+)(\\.[0-9]+)?(\\.[0-9]+\\S*)?")
                .matcher(entry.asTyped().strip());
        if (!version.matches()) {
            throw new Refusal("plugin.bad-version", entry.asTyped());
        }
        return version.group(1) + Objects.toString(version.group(2), ".0") + Objects.toString(version.group(3), ".0");
    }
}
