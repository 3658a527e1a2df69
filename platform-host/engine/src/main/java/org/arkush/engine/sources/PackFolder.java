package org.arkush.engine.sources;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.setup.CustomTexts;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Spelling;
import org.arkush.engine.words.TextFile;

/**
 * The sources of a language pack: a folder with files of messages at any depth, and no Java.
 *
 * @param about what its {@code about.txt} says
 */
public record PackFolder(String id, Map<String, String> about, Map<Language, Map<String, String>> texts) {
    public static final String ABOUT = "about.txt";

    private static final List<String> ABOUT_KEYS = List.of("id", "version", "author", "name", "description");
    private static final Pattern MESSAGES = Pattern.compile("(?i)messages_.*\\.properties(\\.txt)?");
    private static final int MOST_FILES = 2000;
    private static final int MOST_CHARACTERS = 1 << 20;

    /** Gives nothing if the path is no such folder. */
    static Optional<PackFolder> read(Path folder) {
        if (!Files.isDirectory(folder)
                || !PluginSources.find(folder, PluginSources.JAVA, 1).isEmpty()) {
            return Optional.empty();
        }
        List<Path> files = PluginSources.find(folder, MESSAGES, MOST_FILES + 1);
        if (files.isEmpty()) {
            return Optional.empty();
        } else if (files.size() > MOST_FILES) {
            throw new Refusal("source.too-many", folder.toString(), MOST_FILES);
        }
        Map<Language, Map<String, String>> texts = new TreeMap<>();
        files.forEach(file -> take(file, texts));
        texts.values().removeIf(Map::isEmpty);
        if (texts.isEmpty()) {
            throw new Refusal("translation.only-english", folder.toString());
        }
        Map<String, String> about = aboutIn(folder.resolve(ABOUT));
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        return Optional.of(new PackFolder(about.getOrDefault("id", Variant.idFrom(name)), about, texts));
    }

    Phrase phrase(String key) {
        return CustomTexts.in(about, key);
    }

    /** A translation tool keeps the English beside the translations, and it is no part of the pack. */
    private static void take(Path file, Map<Language, Map<String, String>> texts) {
        Language language = Messages.languageOf(String.valueOf(file.getFileName()))
                .orElseThrow(() -> new Refusal("translation.file-name", file.toString()));
        if (language.equals(Language.EN)) {
            return;
        }
        Map<String, String> all = texts.computeIfAbsent(language, any -> new TreeMap<>());
        Messages.parse(TextFile.read(file, MOST_CHARACTERS)).forEach((key, text) -> {
            if (!Typed.tidy(text).isEmpty()) {
                // To Properties, a pasted no-break space after the = is a part of the text.
                all.put(key, text.replaceFirst("^\u00A0+", ""));
            }
        });
        if (all.entrySet().stream()
                        .mapToInt(
                                text -> text.getKey().length() + text.getValue().length())
                        .sum()
                > MOST_CHARACTERS) {
            throw new Refusal("translation.too-big", language.code(), MOST_CHARACTERS);
        }
    }

    private static Map<String, String> aboutIn(Path file) {
        Map<String, String> about = new HashMap<>();
        if (Files.exists(file)) {
            Messages.parse(TextFile.read(file, MOST_CHARACTERS))
                    .forEach((key, text) -> about.put(Typed.keyword(key), Typed.tidy(text)));
        }
        for (String key : about.keySet()) {
            if (!ABOUT_KEYS.contains(CustomTexts.stemOf(key))) {
                throw Spelling.unknown("translation.about-key", key, ABOUT_KEYS);
            }
        }
        about.values().removeIf(String::isEmpty);
        return about;
    }
}
