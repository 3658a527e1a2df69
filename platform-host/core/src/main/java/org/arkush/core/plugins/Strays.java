package org.arkush.core.plugins;

import static java.util.function.Predicate.not;

import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.core.home.Home;
import org.arkush.engine.plugins.Folders;

/** Finds files in the plugins and variants folders that will not be loaded, because of their place or format. */
public final class Strays {
    private static final int MAX_DEPTH = 3;

    private final Home home;

    @Inject
    Strays(Home home) {
        this.home = home;
    }

    public List<Text> find() {
        return Stream.of(home.plugins(), home.variants())
                .flatMap(folder -> Folders.list(folder, "").stream())
                .filter(not(List.of(home.previousPlugins(), home.keptPlugins())::contains))
                .flatMap(path -> adviceOn(path)
                        .map(key -> Text.of(
                                key,
                                path.toString(),
                                home.plugins().toString(),
                                home.variants().toString()))
                        .stream())
                .toList();
    }

    private Optional<String> adviceOn(Path path) {
        boolean amongPlugins = path.startsWith(home.plugins());
        if (Files.isDirectory(path)) {
            return Optional.of("stray.folder").filter(any -> holdsAnythingToLoad(path));
        } else if (ends(path, "zip|rar|7z|gz")) {
            return Optional.of("stray.archive");
        } else if (amongPlugins) {
            return Optional.of("stray.variant").filter(any -> ends(path, "toml|toml\\.txt"));
        }
        return ends(path, "jar")
                ? Optional.of("stray.jar")
                : Optional.of("stray.text").filter(any -> ends(path, "(?<!\\.toml\\.)txt|rtf|docx?"));
    }

    private static boolean holdsAnythingToLoad(Path folder) {
        try (Stream<Path> inside = Files.walk(folder, MAX_DEPTH)) {
            return inside.anyMatch(path -> ends(path, "jar|toml|toml\\.txt"));
        } catch (IOException | UncheckedIOException unreadable) {
            return true;
        }
    }

    private static boolean ends(Path path, String endings) {
        return String.valueOf(path.getFileName()).matches("(?is).*\\.(" + endings + ")");
    }
}
