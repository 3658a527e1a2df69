package org.arkush.core.words;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.PluginFolder;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginTexts;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Translation;

/** All that a language pack can translate here: the host, the plugins in use, and what the package offers. */
public final class Originals {
    private final Vocabulary vocabulary;
    private final PluginFolder folder;
    private final Home home;

    @Inject
    Originals(Vocabulary vocabulary, PluginFolder folder, Home home) {
        this.vocabulary = vocabulary;
        this.folder = folder;
        this.home = home;
    }

    /** The texts by part, which is a plugin's id or a part of the host. No key is in two parts, and no code is run. */
    public Map<String, Messages> byPart() {
        Messages host = vocabulary.untranslated();
        Map<String, Messages> parts = new LinkedHashMap<>();
        parts.put("arkush-page", host.without(key -> !key.startsWith(Translation.PAGE_KEYS)));
        parts.put("arkush", host.without(key -> key.startsWith(Translation.PAGE_KEYS)));
        parts.put(
                "arkush-variants",
                messagesOf(offered(".toml")
                        .flatMap(file -> phrasesOf(() -> TextFile.read(file, VariantFile.MOST_BYTES)))));
        Stream.concat(folder.enabledJars().stream(), offered(".jar").map(PluginJar::read))
                .forEach(jar -> parts.computeIfAbsent(jar.plugin().id(), id -> textsOf(jar)));

        Set<String> seen = new HashSet<>();
        parts.replaceAll((part, texts) -> {
            Set<String> first = texts.translatableKeys().filter(seen::add).collect(toSet());
            return texts.without(not(first::contains));
        });
        parts.values().removeIf(texts -> texts.keys().findAny().isEmpty());
        return parts;
    }

    private Stream<Path> offered(String ending) {
        return home.offered().stream().flatMap(place -> Folders.list(place, ending).stream());
    }

    /** A pack's name and description are its own to translate. */
    private static Messages textsOf(PluginJar jar) {
        PluginTexts texts = PluginTexts.inJar(jar.path());
        if (texts.isAPack()) {
            return Messages.NONE;
        }
        Stream<Phrase> ofVariants = texts.variantFiles().entrySet().stream()
                .flatMap(file ->
                        phrasesOf(() -> TextFile.decode(file.getKey(), file.getValue(), VariantFile.MOST_BYTES)));
        return texts.messages().and(messagesOf(Stream.concat(Stream.of(jar.name(), jar.description()), ofVariants)));
    }

    private static Stream<Phrase> phrasesOf(Supplier<TextFile> variant) {
        try {
            return VariantFile.read(variant.get()).phrases();
        } catch (Refusal unplayable) {
            return Stream.empty();
        }
    }

    private static Messages messagesOf(Stream<Phrase> phrases) {
        return Messages.of(Map.of(
                Language.EN,
                phrases.filter(phrase -> !phrase.in(Language.EN).isBlank())
                        .collect(toMap(Phrase::key, phrase -> phrase.in(Language.EN), (one, same) -> one))));
    }
}
