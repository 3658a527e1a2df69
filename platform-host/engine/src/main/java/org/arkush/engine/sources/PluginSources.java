package org.arkush.engine.sources;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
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
    static final Pattern JAVA = Pattern.compile("(?is).*\\.java(\\.txt)?");
    private static final Pattern SOURCE = Pattern.compile(JAVA + "|.*\\.toml|messages_[\\w-]+\\.properties");
    private static final Pattern TEXT = Pattern.compile("(?is).*(?<!\\.java)\\.txt");

    private final String name;
    private final List<SourceFile> java;
    private final List<TextFile> companions;
    private final Map<String, byte[]> texts;

    private PluginSources(String name, List<SourceFile> java, List<TextFile> companions, Map<String, byte[]> texts) {
        this.name = name;
        this.java = java;
        this.companions = companions;
        this.texts = texts;
    }

    /** Whether the path holds sources. The name is the file's original one, since the path may be a temporary copy. */
    public static boolean are(Path path, String name) {
        return Files.isDirectory(path) || JAVA.matcher(name).matches();
    }

    public static PluginSources read(Path path, String name) {
        if (!Files.isDirectory(path)) {
            TextFile only = new TextFile(name, TextFile.read(path, MOST_BYTES).text());
            return new PluginSources(name, List.of(new SourceFile(only)), List.of(), Map.of());
        }
        Map<Boolean, List<TextFile>> byKind = sourcesIn(path).stream()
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
                byKind.getOrDefault(false, List.of()),
                TextResources.read(path, textsIn(path), java));
    }

    /** The file itself, or a folder's Java files, messages, variants and text files. */
    public static List<Path> filesIn(Path path) {
        return Files.isDirectory(path) ? Immutables.joined(sourcesIn(path), textsIn(path)) : List.of(path);
    }

    private static List<Path> sourcesIn(Path folder) {
        List<Path> files = find(folder, SOURCE, MOST_FILES + 1);
        if (files.size() > MOST_FILES) {
            throw new Refusal("source.too-many", folder.toString(), MOST_FILES);
        }
        return files;
    }

    private static List<Path> textsIn(Path folder) {
        return find(folder, TEXT, Integer.MAX_VALUE);
    }

    /** Finds the matching files. In a Maven project it looks only in {@code src/main}. */
    static List<Path> find(Path folder, Pattern names, int most) {
        Path root = Files.isDirectory(folder.resolve("src/main")) ? folder.resolve("src/main") : folder;
        try (Stream<Path> all = Files.walk(root, DEEPEST)) {
            return all.filter(file -> isVisible(root.relativize(file))
                            && names.matcher(String.valueOf(file.getFileName())).matches()
                            && Files.isRegularFile(file))
                    .limit(most)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new Refusal("file.unreadable", folder.toString(), e.toString());
        }
    }

    /** Returns the plugin's id. A folder that declares several games and rules, and no id, is named after itself. */
    public String id() {
        List<String> declared =
                java.stream().flatMap(file -> file.declaredId().stream()).toList();
        return metadata("id")
                .orElseGet(() -> java.size() == 1
                        ? java.get(0).id()
                        : declared.size() == 1 ? declared.get(0) : Variant.idFrom(name));
    }

    List<SourceFile> java() {
        return java;
    }

    Optional<String> metadata(String kind) {
        return java.stream().flatMap(file -> file.metadata(kind).stream()).findFirst();
    }

    /** The built-in languages, and any other that it has messages in. */
    Set<Language> languages() {
        return Streams.concat(
                        Language.BUILT_IN.stream(),
                        companions.stream().flatMap(file -> languageOf(file).stream()),
                        java.stream().flatMap(SourceFile::languages))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    Map<String, String> messages(Language language) {
        Map<String, String> all = new TreeMap<>();
        companions.stream()
                .filter(file -> languageOf(file).equals(Optional.of(language)))
                .forEach(file -> all.putAll(Messages.parse(file)));
        java.forEach(file -> all.putAll(file.messages(language)));
        return all;
    }

    List<TextFile> variants() {
        return Stream.concat(
                        companions.stream().filter(file -> !file.name().endsWith(".properties")),
                        java.stream().flatMap(file -> file.variants().stream()))
                .toList();
    }

    /** Returns the text resources by their paths in the jar. */
    Map<String, byte[]> texts() {
        return texts;
    }

    private static Optional<Language> languageOf(TextFile file) {
        return Messages.languageOf(String.valueOf(Path.of(file.name()).getFileName()));
    }

    /** Editors keep their copies under hidden names. */
    private static boolean isVisible(Path relative) {
        return Streams.stream(relative).noneMatch(part -> part.toString().startsWith("."));
    }
}
