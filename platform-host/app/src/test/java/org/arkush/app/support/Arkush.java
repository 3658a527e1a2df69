package org.arkush.app.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.PluginRights;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.JarPolicy;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;

/** The product with a data folder of its own, however it is run. */
public abstract class Arkush {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;
    private final Path home;
    private final Map<String, String> environment;

    /** What a command did. */
    public record Result(int status, String out, String err) {
        public List<JsonNode> jsonLines() {
            return out.lines().map(Arkush::json).toList();
        }
    }

    protected Arkush(Path folder, Path home, Map<String, String> environment) {
        this.folder = folder;
        this.home = home;
        this.environment = environment;
    }

    public static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It holds the bundled plugins' folder. */
    public Path folder() {
        return folder;
    }

    public Path home() {
        return home;
    }

    public abstract Arkush with(String variable, String value);

    /** Runs a command that serves, until it says where. */
    public abstract Server start(String... arguments) throws IOException;

    /** Writes a file under the data folder. */
    public Path write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }

    /** The bundled plugins and the data folder's, in real class loaders in this process. */
    public PluginSet plugins() {
        PluginRights rights = new PluginRights(new Home(home, Optional.empty()));
        JarPolicy asGranted = new JarPolicy() {
            @Override
            public Grant grantFor(Path copy) {
                return rights.grantFor(PluginJar.read(copy));
            }
        };
        List<Path> jars = Stream.of(home, folder)
                .flatMap(root -> Folders.list(root.resolve("plugins"), ".jar").stream())
                .toList();
        return PluginLoading.load(jars, Set.of(), asGranted, PluginLoading.USUAL_PATIENCE);
    }

    public Library library() {
        return new Library(plugins().catalogue(), List.of());
    }

    /** The version and state of each plugin and variant file, by its id. A jar that gave way to another is left out. */
    public Map<String, String> pluginStates() throws IOException, InterruptedException {
        return run("plugins", "list", "--json")
                .jsonLines()
                .get(0)
                .valueStream()
                .collect(Collectors.toMap(
                        plugin -> plugin.get("id").asText(),
                        plugin -> plugin.get("version").asText() + " "
                                + plugin.get("state").asText(),
                        (one, other) -> one.endsWith("started") ? one : other));
    }

    public Result run(String... arguments) throws IOException, InterruptedException {
        return pipe("", arguments);
    }

    public Result pipe(String input, String... arguments) throws IOException, InterruptedException {
        Result result = execute(input, arguments);
        assertThat(result.out() + result.err())
                .as("no stack trace reaches a player")
                .doesNotContain("\tat ");
        return result;
    }

    protected abstract Result execute(String input, String... arguments) throws IOException, InterruptedException;

    protected Map<String, String> environment() {
        return environment;
    }

    protected Map<String, String> environmentWith(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return more;
    }

    /** Makes every match as much older in the data folder's database. */
    public void letPass(Duration time) throws SQLException {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + home.resolve("matches.db").toUri());
                Statement statement = database.createStatement()) {
            statement.execute("UPDATE standings SET changed_at = changed_at - %1$d, shown_at = shown_at - %1$d"
                    .formatted(time.toMillis()));
        }
    }
}
