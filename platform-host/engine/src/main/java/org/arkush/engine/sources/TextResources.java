package org.arkush.engine.sources;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.api.Refusal;

/** The {@code .txt} files among a plugin's sources, such as word lists. They go into its jar as they are. */
final class TextResources {
    private static final int MOST_BYTES = 16 << 20;

    private TextResources() {}

    /**
     * Reads the files by their paths in the jar: beside the classes of a Java file in the same folder, or as in Maven.
     */
    static Map<String, byte[]> read(Path folder, List<Path> files, List<SourceFile> java) {
        Path resources = folder.resolve("src/main/resources");
        Map<String, byte[]> entries = new TreeMap<>();
        for (Path file : files) {
            Stream<String> paths = file.startsWith(resources)
                    ? Stream.of(resources.relativize(file).toString().replace('\\', '/'))
                    : java.stream()
                            .filter(source ->
                                    Objects.equals(Path.of(source.file().name()).getParent(), file.getParent())
                                            && isNamedIn(source, file))
                            .map(source -> source.packageFolder() + file.getFileName());
            paths.forEach(path -> entries.computeIfAbsent(path, any -> bytesOf(file)));
        }
        return entries;
    }

    /** The code names {@code nouns-pl.txt} by quoting that, or {@code "pl"}. An author's own notes must not be published. */
    private static boolean isNamedIn(SourceFile source, Path file) {
        String name = String.valueOf(file.getFileName());
        String code = MoreFiles.getNameWithoutExtension(file).replaceFirst("[^-]*-", "");
        return Stream.of(name, code).anyMatch(word -> source.file().text().contains('"' + word + '"'));
    }

    private static byte[] bytesOf(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new Refusal("file.too-big", file.toString(), MOST_BYTES / 1024);
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new Refusal("file.unreadable", file.toString(), e.toString());
        }
    }
}
