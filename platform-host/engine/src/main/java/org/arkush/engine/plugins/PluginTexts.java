package org.arkush.engine.plugins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.TextFile;

/**
 * The messages and variants under {@code arkush/} in a plugin. Reading them runs none of its code.
 *
 * @param messages those of its own
 * @param translations those of a language pack, which is a plugin with no code, no variants and no English
 */
public record PluginTexts(Messages messages, Messages translations, Map<String, byte[]> variantFiles) {
    private static final PluginTexts NONE = new PluginTexts(Messages.NONE, Messages.NONE, Map.of());

    /** For the messages of all languages together. */
    private static final int MOST_BYTES = 16 << 20;

    /** A damaged jar has none. Loading it says what is wrong. */
    public static PluginTexts inJar(Path path) {
        try (FileSystem jar = FileSystems.newFileSystem(path)) {
            return under(jar.getPath("/"));
        } catch (IOException | UncheckedIOException | Refusal | ProviderNotFoundException damaged) {
            return NONE;
        }
    }

    public boolean isAPack() {
        return !translations.languages().isEmpty();
    }

    static PluginTexts under(Path root) throws IOException {
        Messages messages = messagesIn(root.resolve("arkush"));
        Map<String, byte[]> variants = new TreeMap<>();
        for (Path file : Folders.list(root.resolve("arkush/variants"), ".toml")) {
            variants.put(file.getFileName().toString(), Files.readAllBytes(file));
        }
        boolean isAPack = variants.isEmpty() && !messages.languages().contains(Language.EN) && !hasCode(root);
        return isAPack
                ? new PluginTexts(Messages.NONE, messages, variants)
                : new PluginTexts(messages, Messages.NONE, variants);
    }

    private static Messages messagesIn(Path folder) {
        Map<Language, Map<String, String>> texts = new HashMap<>();
        int room = MOST_BYTES;
        for (Path file : Folders.list(folder, ".properties")) {
            Optional<Language> language = Messages.languageOf(file.getFileName().toString());
            if (language.isPresent()) {
                TextFile read = TextFile.read(file, room);
                room -= read.text().length();
                texts.put(language.get(), Messages.parse(read));
            }
        }
        return Messages.of(texts);
    }

    private static boolean hasCode(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.anyMatch(file -> file.toString().endsWith(".class"));
        }
    }
}
