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
import java.time.LocalDateTime;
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
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.Language;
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

    /** Packs the bundled one-file plugins. Its arguments are a folder of jars, the output folder, and the sources. */
    public static void main(String[] arguments) throws IOException {
        List<PluginJar> plugins = Folders.list(Path.of(arguments[0]), ".jar").stream()
                .map(PluginJar::read)
                .toList();
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        for (String file : List.of(arguments).subList(2, arguments.length)) {
            PluginSources sources = PluginSources.read(Path.of(file), file);
            Files.write(
                    folder.resolve(sources.id() + "-" + versionOf(sources) + ".jar"), pack(sources, plugins, "Arkush"));
        }
    }

    /** The jar depends on those of the plugins whose classes it uses. */
    public static byte[] pack(PluginSources sources, List<PluginJar> plugins) throws IOException {
        return pack(sources, plugins, "");
    }

    private static byte[] pack(PluginSources sources, List<PluginJar> plugins, String usualAuthor) throws IOException {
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
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.putValue("Plugin-Id", sources.id());
        attributes.putValue("Plugin-Version", versionOf(sources));
        attributes.putValue("Plugin-Provider", sources.metadata("author").orElse(usualAuthor));
        attributes.putValue("Plugin-Requires", ">=" + PluginLoading.HOST_VERSION);
        attributes.putValue(
                "Plugin-Dependencies",
                ClassUses.of(classes).providersAmong(others).stream()
                        .map(jar -> jar.plugin().id() + "@>=" + jar.plugin().version())
                        .collect(joining(", ")));
        List<Optional<Number>> defaults = OptionDefaults.of(sources.id(), classes.values());
        for (Language language : messages.keySet()) {
            String suffix = language.equals(Language.EN) ? "" : "-" + language.code();
            wording(sources.id() + ".name", language, messages, List.of())
                    .ifPresent(name -> attributes.putValue("Plugin-Name" + suffix, name));
            wording(sources.id() + ".about", language, messages, defaults)
                    .ifPresent(about -> attributes.putValue("Plugin-Description" + suffix, about));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        return bytes.toByteArray();
    }

    /** Returns the message in this language, or else in any other. */
    private static Optional<String> wording(
            String key,
            Language language,
            Map<Language, Map<String, String>> messages,
            List<Optional<Number>> defaults) {
        return Stream.concat(Stream.of(language, Language.EN), messages.keySet().stream())
                .flatMap(each -> Stream.ofNullable(
                                messages.getOrDefault(each, Map.of()).get(key))
                        .map(pattern -> Description.of(pattern, defaults, each)))
                .findFirst();
    }

    private static String versionOf(PluginSources sources) {
        return sources.metadata("version").orElse(FIRST_VERSION);
    }

    private static byte[] properties(Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(text -> text.getKey() + " = "
                        + text.getValue().replace("\\", "\\\\").replace("\n", "\\n") + "\n")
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
