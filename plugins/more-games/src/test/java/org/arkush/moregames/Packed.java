package org.arkush.moregames;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.sources.Packer;
import org.arkush.engine.variants.Library;

/** Gives a test a game as its users get it: packed from its source, and contained. */
final class Packed {
    static final Path SOURCES = Path.of("src/main/java");

    private static final Map<String, Library> LOADED = new ConcurrentHashMap<>();

    private Packed() {}

    /** Returns a library with only this file or folder of {@link #SOURCES} in it. */
    static Library library(String source) {
        return LOADED.computeIfAbsent(source, Packed::load);
    }

    private static Library load(String source) {
        try {
            Path jar = Files.createDirectories(Path.of("target/packed")).resolve(source + ".jar");
            Files.write(jar, Packer.pack(SOURCES.resolve(source), source, List.of()));
            PluginSet loaded = PluginLoading.load(List.of(jar));
            loaded.reports().get(0).reason().ifPresent(problem -> {
                throw new AssertionError(source + " did not load: " + problem);
            });
            return new Library(loaded.catalogue(), List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
