package org.arkush.engine.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.arkush.api.Game;
import org.arkush.api.Refusal;
import org.arkush.engine.plugins.ClassUses;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Phrase;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;
import org.slf4j.Logger;

/** Compiles sources against the API and some plugins, and writes the jar. The same sources give the same bytes. */
public final class Packer {
    /** That of a plugin which names none. */
    static final String FIRST_VERSION = "1.0.0";

    private static final List<Class<?>> SHARED_WITH_PLUGINS =
            List.of(Game.class, ExtensionPoint.class, Nullable.class, Inject.class, Logger.class);
    private static final LocalDateTime ANY_FIXED_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

    private Packer() {}

    /** Packs the plugins that come as sources. Its arguments are a folder of jars, the output folder, and the sources. */
    public static void main(String[] arguments) throws IOException {
        List<PluginJar> plugins = Folders.list(Path.of(arguments[0]), ".jar").stream()
                .map(PluginJar::read)
                .toList();
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        for (String file : List.of(arguments).subList(2, arguments.length)) {
            Path draft = Files.write(folder.resolve("draft.jar"), pack(Path.of(file), file, plugins, "Arkush"));
            PluginId plugin = PluginJar.read(draft).plugin();
            Files.move(
                    draft,
                    folder.resolve(plugin.id() + "-" + plugin.version() + ".jar"),
                    StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Packs a plugin's or a language pack's sources. The jar depends on those of the plugins whose classes it uses. */
    public static byte[] pack(Path path, String name, List<PluginJar> plugins) throws IOException {
        return pack(path, name, plugins, "");
    }

    private static byte[] pack(Path path, String name, List<PluginJar> plugins, String usualAuthor) throws IOException {
        Optional<PackFolder> translations = PackFolder.read(path);
        return translations.isPresent()
                ? pack(translations.get())
                : compile(PluginSources.read(path, name), plugins, usualAuthor);
    }

    private static byte[] pack(PackFolder pack) throws IOException {
        Manifest manifest = manifestOf(
                Ids.require(pack.id()),
                Optional.ofNullable(pack.about().get("version")),
                pack.about().getOrDefault("author", ""));
        describe(manifest, "Plugin-Name", pack.phrase("name").byLanguage());
        describe(manifest, "Plugin-Description", pack.phrase("description").byLanguage());
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put(JarFile.MANIFEST_NAME, bytesOf(manifest));
        pack.texts().forEach((language, texts) -> entries.put(language.fileName("arkush/messages"), properties(texts)));
        return zip(entries);
    }

    private static byte[] compile(PluginSources sources, List<PluginJar> plugins, String usualAuthor)
            throws IOException {
        String id = Ids.require(sources.id());
        Map<Language, Map<String, String>> messages = Maps.toMap(sources.languages(), sources::messages);
        JavaCompiler javac = Optional.ofNullable(ToolProvider.getSystemJavaCompiler())
                .orElseThrow(() -> new Refusal("source.no-compiler"));
        List<PluginJar> others =
                plugins.stream().filter(jar -> !jar.plugin().id().equals(id)).toList();
        Compilation compiled = Compilation.of(
                javac,
                sources.java(),
                Stream.concat(
                                SHARED_WITH_PLUGINS.stream().map(Packer::jarOf),
                                others.stream().map(PluginJar::path))
                        .toList());
        if (compiled.extensions().isEmpty()) {
            throw new Refusal(
                    "source.nothing-to-load", sources.java().get(0).file().name());
        }

        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put(JarFile.MANIFEST_NAME, manifest(sources, messages, compiled.classes(), others, usualAuthor));
        entries.put("META-INF/extensions.idx", (String.join("\n", compiled.extensions()) + "\n").getBytes(UTF_8));
        compiled.classes().forEach((name, bytes) -> entries.put(name.replace('.', '/') + ".class", bytes));
        messages.forEach((language, texts) -> entries.put(language.fileName("arkush/messages"), properties(texts)));
        sources.variants()
                .forEach(file -> entries.put(
                        "arkush/variants/" + VariantFile.stemOf(file.name()) + ".toml",
                        file.text().getBytes(UTF_8)));
        entries.putAll(sources.texts());
        return zip(entries);
    }

    private static byte[] manifest(
            PluginSources sources,
            Map<Language, Map<String, String>> messages,
            Map<String, byte[]> classes,
            List<PluginJar> others,
            String usualAuthor)
            throws IOException {
        Manifest manifest = manifestOf(
                sources.id(),
                sources.metadata("version"),
                sources.metadata("author").orElse(usualAuthor));
        manifest.getMainAttributes()
                .putValue(
                        "Plugin-Dependencies",
                        ClassUses.of(classes).providersAmong(others).stream()
                                .map(jar ->
                                        jar.plugin().id() + "@>=" + jar.plugin().version())
                                .collect(joining(", ")));
        List<Optional<Number>> defaults = OptionDefaults.of(sources.id(), classes.values());
        describe(manifest, "Plugin-Name", wordings(sources.id() + ".name", messages, List.of()));
        describe(manifest, "Plugin-Description", wordings(sources.id() + ".about", messages, defaults));
        return bytesOf(manifest);
    }

    private static Manifest manifestOf(String id, Optional<String> version, String author) {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.putValue("Plugin-Id", id);
        attributes.putValue("Plugin-Version", version.orElse(FIRST_VERSION));
        attributes.putValue("Plugin-Provider", author);
        attributes.putValue("Plugin-Requires", ">=" + PluginLoading.HOST_VERSION);
        return manifest;
    }

    /** The attribute itself is in English, or else in any language, and each other language has a suffix. */
    private static void describe(Manifest manifest, String attribute, Map<Language, String> words) {
        Phrase phrase = new Phrase(words);
        if (!phrase.isEmpty()) {
            manifest.getMainAttributes().putValue(attribute, phrase.in(Language.EN));
        }
        Maps.filterKeys(phrase.byLanguage(), language -> !language.equals(Language.EN))
                .forEach((language, text) ->
                        manifest.getMainAttributes().putValue(attribute + "-" + language.code(), text));
    }

    private static Map<Language, String> wordings(
            String key, Map<Language, Map<String, String>> messages, List<Optional<Number>> defaults) {
        Map<Language, String> words = new HashMap<>();
        messages.forEach((language, texts) -> Optional.ofNullable(texts.get(key))
                .ifPresent(pattern -> words.put(language, Description.of(pattern, defaults, language))));
        return words;
    }

    private static byte[] bytesOf(Manifest manifest) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        return bytes.toByteArray();
    }

    private static byte[] properties(Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(text -> Messages.line(text.getKey(), text.getValue()))
                .collect(joining())
                .getBytes(UTF_8);
    }

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                JarEntry entry = new JarEntry(each.getKey());
                entry.setTimeLocal(ANY_FIXED_TIME);
                jar.putNextEntry(entry);
                jar.write(each.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static Path jarOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
