package org.arkush.engine.sources;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.TextFile;

/** The sources of one plugin: a single Java file, or a folder of them. Reading them runs nothing. */
public final class PluginSources {
    private static final int MOST_BYTES = 512 * 1024;
    private static final int MOST_FILES = 200;
    private static final int DEEPEST = 12;
    private static final Pattern JAVA = Pattern.compile("(?is).*\\.java(\\.txt)?");
    private static final Pattern COMPANION = Pattern.compile("(?is).*\\.toml|messages_[a-z]+\\.properties");

    private final String name;
    private final List<SourceFile> java;
    private final List<TextFile> companions;

    private PluginSources(String name, List<SourceFile> java, List<TextFile> companions) {
        this.name = name;
        this.java = java;
        this.companions = companions;
    }

    /** Takes the name that the user knows the file by, since a copy has another. */
    public static boolean are(Path path, String name) {
        return Files.isDirectory(path) || JAVA.matcher(name).matches();
    }

    public static PluginSources read(Path path, String name) {
        if (!Files.isDirectory(path)) {
            return new PluginSources(
                    name,
                    List.of(new SourceFile(
                            new TextFile(name, TextFile.read(path, MOST_BYTES).text()))),
                    List.of());
        }
        Map<Boolean, List<TextFile>> byKind = filesIn(path).stream()
                .map(file -> TextFile.read(file, MOST_BYTES))
                .collect(Collectors.partitioningBy(
                        file -> JAVA.matcher(file.name()).matches()));
        List<SourceFile> java = byKind.getOrDefault(true, List.of()).stream()
                .map(SourceFile::new)
                .toList();
        if (java.isEmpty()) {
            throw new Refusal("source.none", name);
        }
        return new PluginSources(
                String.valueOf(path.toAbsolutePath().normalize().getFileName()),
                java,
                byKind.getOrDefault(false, List.of()));
    }

    /**
     * The file itself, or a folder's Java files, messages and variants. Of a Maven project, those in {@code src/main}.
     */
    public static List<Path> filesIn(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        Path root = Files.isDirectory(path.resolve("src/main")) ? path.resolve("src/main") : path;
        try (Stream<Path> all = Files.walk(root, DEEPEST)) {
            List<Path> files = all.filter(file -> isSource(root.relativize(file)) && Files.isRegularFile(file))
                    .limit(MOST_FILES + 1L)
                    .sorted()
                    .toList();
            if (files.size() > MOST_FILES) {
                throw new Refusal("source.too-many", path.toString(), MOST_FILES);
            }
            return files;
        } catch (IOException | UncheckedIOException e) {
            throw new Refusal("file.unreadable", path.toString(), e.toString());
        }
    }

    /** Of several games and rules, the plugin goes by its folder's name. */
    public String id() {
        List<String> declared =
                java.stream().flatMap(file -> file.declaredId().stream()).toList();
        return said("id")
                .orElseGet(() -> java.size() == 1
                        ? java.get(0).id()
                        : declared.size() == 1 ? declared.get(0) : Variant.idFrom(name));
    }

    List<SourceFile> java() {
        return java;
    }

    Optional<String> said(String kind) {
        return java.stream().flatMap(file -> file.said(kind).stream()).findFirst();
    }

    Map<String, String> messages(Language language) {
        Map<String, String> all = new TreeMap<>();
        companions.stream()
                .filter(file -> file.name().endsWith("messages_" + language.code() + ".properties"))
                .forEach(file -> all.putAll(Messages.read(any -> file.text()).in(language)));
        java.forEach(file -> all.putAll(file.messages(language)));
        return all;
    }

    List<TextFile> variants() {
        return companions.stream()
                .filter(file -> !file.name().endsWith(".properties"))
                .toList();
    }

    /** Editors keep their copies under hidden names. */
    private static boolean isSource(Path relative) {
        String file = String.valueOf(relative.getFileName());
        return Streams.stream(relative).noneMatch(part -> part.toString().startsWith("."))
                && (JAVA.matcher(file).matches() || COMPANION.matcher(file).matches());
    }
}
