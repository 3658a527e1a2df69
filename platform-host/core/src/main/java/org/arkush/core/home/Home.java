package org.arkush.core.home;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.engine.plugins.Folders;

/** The paths of the data folder, and of the bundled plugins. */
public record Home(Path root, Optional<Path> bundledPlugins) {
    /** The start scripts set this property to the package's folder. */
    private static final String PACKAGE_PROPERTY = "arkush.package";

    /** {@code ARKUSH_HOME}, or else the system's usual place for a user's data. */
    public static Home locate(Map<String, String> environment, Properties system) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path user = variable.apply("HOME").orElse(Path.of(system.getProperty("user.home", ".")));
        String os = system.getProperty("os.name", "");
        Path usual;
        if (os.startsWith("Windows")) {
            usual = variable.apply("LOCALAPPDATA").orElse(user).resolve("Arkush");
        } else if (os.startsWith("Mac")) {
            usual = user.resolve("Library/Application Support/Arkush");
        } else {
            usual = variable.apply("XDG_DATA_HOME")
                    .orElse(user.resolve(".local/share"))
                    .resolve("arkush");
        }
        Optional<Path> bundled = Optional.ofNullable(system.getProperty(PACKAGE_PROPERTY))
                .map(folder -> Path.of(folder, "plugins").normalize());
        return new Home(variable.apply("ARKUSH_HOME").orElse(usual).toAbsolutePath(), bundled);
    }

    /** Makes the data folder, with the folders that people put files into. */
    public void create() {
        try {
            Files.createDirectories(plugins());
            Files.createDirectories(variants());
            if (!Files.exists(containmentMarker()) && Files.isWritable(root)) {
                Files.write(containmentMarker(), new byte[0]);
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    /** Replaces a file atomically with one that only its owner can read, as a temporary file is. */
    public void writeSecret(Path file, Collection<String> lines) {
        create();
        try {
            Files.move(Files.write(Files.createTempFile(root, ".secret", ".new"), lines), file, ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    public Refusal unwritable(IOException cause) {
        return new Refusal("home.unwritable", root.toString(), cause.toString());
    }

    public Path plugins() {
        return root.resolve("plugins");
    }

    /** The jars that were replaced or removed. */
    public Path previousPlugins() {
        return plugins().resolve("previous");
    }

    /** Copies of the jars that are installed, or that saved matches were played with. */
    public Path keptPlugins() {
        return plugins().resolve("kept");
    }

    public Path pluginRights() {
        return plugins().resolve("rights");
    }

    /** A marker file. A data folder without it has not yet been used by a release that runs plugins contained. */
    public Path containmentMarker() {
        return root.resolve(".contained");
    }

    public Path operatorKey() {
        return root.resolve("operator.key");
    }

    /** The package's one-file plugins, as sources and as jars to install. */
    public Optional<Path> examples() {
        return bundledPlugins.map(plugins -> plugins.resolveSibling("examples"));
    }

    /** The package's games that are not bundled, as sources and as jars to install. */
    public Optional<Path> moreGames() {
        return bundledPlugins.map(plugins -> plugins.resolveSibling("more-games"));
    }

    /** The package's folders of plugins and variants to install. Language packs are in the last. */
    public List<Path> offered() {
        return Streams.concat(
                        examples().stream(),
                        moreGames().stream(),
                        bundledPlugins.stream().map(plugins -> plugins.resolveSibling("languages")))
                .toList();
    }

    public Path variants() {
        return root.resolve("variants");
    }

    /** Includes {@code .toml.txt} files, because Notepad appends {@code .txt} to file names. */
    public List<Path> variantFiles() {
        return Immutables.joined(Folders.list(variants(), ".toml"), Folders.list(variants(), ".toml.txt"));
    }

    public Path database() {
        return root.resolve("matches.db");
    }

    /** See {@link FolderUse}. */
    public Path useLock() {
        return root.resolve(".in-use");
    }

    /** What a restore has replaced, and any backups that the user puts there. */
    public Path backups() {
        return root.resolve("backups");
    }

    public Path logs() {
        return root.resolve("logs");
    }

    public Path log() {
        return logs().resolve("arkush.log");
    }
}
