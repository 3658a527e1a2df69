package org.arkush.app.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;

/** The package's own jars as a Maven repository inside a new project, since none of them is on Maven Central. */
final class Sdk {
    private static final String VERSION = PluginLoading.HOST_VERSION;
    private static final String BARE_POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>org.arkush.plugins</groupId>
              <artifactId>%s</artifactId>
              <version>%s</version>
            </project>
            """;

    private final Home home;
    private final LoadedPlugins plugins;

    @Inject
    Sdk(Home home, LoadedPlugins plugins) {
        this.home = home;
        this.plugins = plugins;
    }

    /** The jars of a plugin's dependencies, followed by its own. */
    List<PluginJar> withDependencies(String id) {
        return plugins.current().reportOn(id).flatMap(PluginSet.Report::jar).stream()
                .flatMap(jar -> Stream.concat(
                        jar.needs().stream()
                                .filter(need -> !need.optional())
                                .flatMap(need -> withDependencies(need.id()).stream()),
                        Stream.of(jar)))
                .distinct()
                .toList();
    }

    /** The files of a repository with the API, the test kit and these plugins, and with sources where there are any. */
    Map<Path, byte[]> repository(Path root, List<PluginJar> games) {
        Path unpacked = home.bundledPlugins().map(Path::getParent).orElseThrow(() -> new Refusal("new.no-sdk"));
        Path sdk = unpacked.resolve("sdk");
        Map<Path, byte[]> files = new HashMap<>();
        try {
            files.put(
                    file(root.resolve("org/arkush"), "arkush", VERSION, ".pom"),
                    Files.readAllBytes(sdk.resolve("arkush.pom")));
            for (String module : List.of("platform-api", "platform-engine", "platform-testkit")) {
                String name = module + "-" + VERSION + ".jar";
                Path jar = Files.exists(sdk.resolve(name))
                        ? sdk.resolve(name)
                        : unpacked.resolve("lib").resolve(name);
                try (FileSystem inside = FileSystems.newFileSystem(jar)) {
                    byte[] pom = Files.readAllBytes(inside.getPath("META-INF/maven/org.arkush", module, "pom.xml"));
                    add(files, root.resolve("org/arkush"), new PluginId(module, VERSION), jar, pom, sdk);
                }
            }
            for (PluginJar game : games) {
                PluginId plugin = game.plugin();
                byte[] pom = BARE_POM.formatted(plugin.id(), plugin.version()).getBytes(UTF_8);
                add(files, root.resolve("org/arkush/plugins"), plugin, game.path(), pom, sdk);
            }
        } catch (IOException e) {
            throw new Refusal("new.no-sdk");
        }
        return files;
    }

    private static void add(Map<Path, byte[]> files, Path group, PluginId artifact, Path jar, byte[] pom, Path sdk)
            throws IOException {
        Function<String, Path> named = ending -> file(group, artifact.id(), artifact.version(), ending);
        files.put(named.apply(".jar"), Files.readAllBytes(jar));
        files.put(named.apply(".pom"), pom);
        Path sources = sdk.resolve(artifact.id() + "-" + artifact.version() + "-sources.jar");
        if (Files.exists(sources)) {
            files.put(named.apply("-sources.jar"), Files.readAllBytes(sources));
        }
    }

    private static Path file(Path group, String id, String version, String ending) {
        return group.resolve(id).resolve(version).resolve(id + "-" + version + ending);
    }
}
