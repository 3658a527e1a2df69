package org.arkush.core.installing;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.collect.Sets;
import com.google.common.net.UrlEscapers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.core.plugins.Packing;
import org.arkush.core.plugins.Scratch;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.Versions;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;

/** A static JSON list of plugins and variants, which any web server can host beside their files. */
public final class Index {
    public static final String FILE_NAME = "index.json";

    private static final int FORMAT = 1;

    /** Room for a gallery of 10,000 entries with long descriptions. */
    static final int MOST_BYTES = 16 << 20;

    static final ObjectMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

    /**
     * A plugin or a variant.
     *
     * @param file its address, which in the index itself is relative to the index. It may hold a password
     * @param requires the versions of Arkush that it works with, if the index says
     * @param buildsOn a variant's base, or the plugins that a plugin needs, if the index says
     * @param translations its name and description by a language's code, where they differ
     * @param index the address of the index that lists it, or empty if it was read from a folder
     */
    public record Entry(
            String id,
            String version,
            String name,
            String author,
            String description,
            String file,
            String sha256,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String requires,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> buildsOn,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Wording> translations,
            @JsonIgnore String index,
            @JsonIgnore boolean isVariant) {

        /** This entry for display: in one language, and with no password. */
        public Entry in(Words words) {
            return new Entry(
                    id,
                    version,
                    words.say(phrase(name, Wording::name)),
                    author,
                    words.say(phrase(description, Wording::description)),
                    shownFile(),
                    sha256,
                    requires,
                    buildsOn,
                    Map.of(),
                    index,
                    isVariant);
        }

        private Phrase phrase(String english, Function<Wording, String> part) {
            Map<Language, String> words = new TreeMap<>(Map.of(Language.EN, english));
            translations.forEach(
                    (code, own) -> Language.of(code).ifPresent(language -> words.put(language, part.apply(own))));
            return new Phrase(words);
        }

        String shownFile() {
            return isBuiltIn() ? file : Address.shown(file);
        }

        boolean mayFit() {
            return requires.isEmpty() || Versions.accept(requires, PluginLoading.HOST_VERSION);
        }

        public PluginId plugin() {
            return new PluginId(id, version);
        }

        /** Whether each of the words is somewhere in its id, name or description, in any letter case. */
        public boolean mentions(List<String> words) {
            return words.stream()
                    .map(Typed::keyword)
                    .allMatch(Typed.keyword(id + " " + name + " " + description
                            + translations.values().stream()
                                    .map(own -> " " + own.name() + " " + own.description())
                                    .collect(joining()))::contains);
        }

        /** Whether the file comes with Arkush. A downloaded index can never name such a file. */
        @JsonIgnore
        public boolean isBuiltIn() {
            return file.startsWith("file:");
        }
    }

    public record Wording(String name, String description) {}

    /** An index as it is written. */
    public record Contents(int format, List<Entry> plugins, List<Entry> variants) {
        public static Contents of(List<Entry> all) {
            return new Contents(
                    FORMAT, Immutables.only(all, entry -> !entry.isVariant()), Immutables.only(all, Entry::isVariant));
        }
    }

    private Index() {}

    static boolean isVariantFile(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".toml");
    }

    /** Writes the index of a folder's jars and variant files into it, and returns its entries. */
    public static List<Entry> write(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new Refusal("file.not-folder", folder.toString());
        }
        requireNoOtherFileAt(folder.resolve(FILE_NAME));
        List<Entry> all = entriesIn(folder, Index::relative);
        all.forEach(new PublishedVersions(folder)::add);
        try {
            JSON.writerWithDefaultPrettyPrinter()
                    .writeValue(folder.resolve(FILE_NAME).toFile(), Contents.of(all));
        } catch (IOException e) {
            throw new Refusal("file.unwritable", folder.toString(), e.toString());
        }
        return all;
    }

    /**
     * Refuses to overwrite an unrelated index.json, which a web site may have. A damaged plugin index is overwritten.
     */
    private static void requireNoOtherFileAt(Path file) {
        String text = Files.exists(file) ? TextFile.read(file, MOST_BYTES).text() : "";
        if (!text.isBlank() && !text.contains("\"plugins\"") && !text.contains("\"variants\"")) {
            throw new Refusal("plugins.other-file", file.toString());
        }
    }

    /** Reads the index that was fetched from an address. An entry without a checksum makes all of it unusable. */
    static List<Entry> read(Path file, Address address) {
        try (InputStream in = Files.newInputStream(file)) {
            JsonNode index =
                    JSON.readTree(TextFile.decode(address.toString(), in.readNBytes(MOST_BYTES + 1), MOST_BYTES)
                            .text());
            if (index.path("format").asInt() != FORMAT) {
                throw new Refusal("plugins.other-format", address.toString(), FORMAT);
            }
            return Stream.of("plugins", "variants")
                    .flatMap(list ->
                            index.path(list).valueStream().map(entry -> entry(entry, address, list.equals("variants"))))
                    .toList();
        } catch (JsonProcessingException e) {
            throw new Refusal(
                    "plugins.index-syntax",
                    address.toString(),
                    Integer.toString(Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA)
                            .getLineNr()));
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal(
                    "plugins.bad-index",
                    address.toString(),
                    String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    private static Entry entry(JsonNode json, Address address, boolean amongVariants) {
        Function<String, String> text = field -> Typed.tidy(json.path(field).asText(""));
        if (!text.apply("sha256").matches("\\p{XDigit}{64}")) {
            throw new Refusal("plugins.no-checksum", address.toString(), text.apply("id"));
        }
        String file = address.resolve(text.apply("file")).withLogin();
        Map<String, Wording> translations = new TreeMap<>();
        json.path("translations")
                .forEachEntry((code, own) -> translations.put(
                        code,
                        new Wording(
                                Typed.tidy(own.path("name").asText(text.apply("name"))),
                                Typed.tidy(own.path("description").asText(text.apply("description"))))));
        return new Entry(
                text.apply("id"),
                text.apply("version"),
                text.apply(text.apply("name").isEmpty() ? "id" : "name"),
                text.apply("author"),
                text.apply("description"),
                file,
                Typed.keyword(text.apply("sha256")),
                text.apply("requires"),
                json.path("buildsOn")
                        .valueStream()
                        .map(id -> Typed.keyword(id.asText()))
                        .toList(),
                translations,
                address.toString(),
                amongVariants || isVariantFile(file));
    }

    /** The jars and variant files in a folder of the package. */
    static List<Entry> builtIn(Path folder) {
        return entriesIn(folder, file -> file.toUri().toString());
    }

    private static List<Entry> entriesIn(Path folder, Function<Path, String> address) {
        return Stream.concat(
                        Folders.list(folder, ".jar").stream().map(jar -> ofJar(jar, address.apply(jar))),
                        Folders.list(folder, ".toml").stream().map(file -> ofVariant(file, address.apply(file))))
                .toList();
    }

    private static Entry ofJar(Path path, String address) {
        PluginJar jar = Packing.readJar(path, path.toString());
        return new Entry(
                jar.plugin().id(),
                jar.plugin().version(),
                jar.name().in(Language.EN),
                jar.author(),
                jar.description().in(Language.EN),
                address,
                Scratch.sha256(path),
                jar.requires().equals("*") ? "" : jar.requires(),
                jar.needs().stream()
                        .filter(need -> !need.optional())
                        .map(PluginJar.Need::id)
                        .toList(),
                translations(jar.name(), jar.description()),
                "",
                false);
    }

    private static Entry ofVariant(Path path, String address) {
        VariantFile file = VariantFile.read(TextFile.read(path, VariantFile.MOST_BYTES));
        return new Entry(
                file.id(),
                file.version(),
                file.name().in(Language.EN),
                file.credits().author(),
                file.description().in(Language.EN),
                address,
                Scratch.sha256(path),
                "",
                List.of(file.base()),
                translations(file.name(), file.description()),
                "",
                true);
    }

    /** The wordings that differ from the English one. */
    public static Map<String, Wording> translations(Phrase name, Phrase description) {
        Map<String, Wording> all = new TreeMap<>();
        Sets.union(name.byLanguage().keySet(), description.byLanguage().keySet())
                .forEach(
                        language -> all.put(language.code(), new Wording(name.in(language), description.in(language))));
        all.values().removeIf(new Wording(name.in(Language.EN), description.in(Language.EN))::equals);
        return all;
    }

    private static String relative(Path file) {
        return UrlEscapers.urlPathSegmentEscaper()
                .escape(String.valueOf(file.getFileName()))
                .replace(":", "%3A");
    }
}
