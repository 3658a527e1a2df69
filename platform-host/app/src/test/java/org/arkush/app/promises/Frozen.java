package org.arkush.app.promises;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.variants.Library;

/** The files that one release made or took, which every later one must open. */
public record Frozen(Path folder) {
    /** The visitors of the database's shared match, in which the friend has yet to place a fleet. */
    public static final String HOST_TOKEN = "the-host-of-the-frozen-match-0001";

    public static final String FRIEND_TOKEN = "the-friend-of-the-frozen-match-02";
    public static final String FRIEND_NAME = "Гість <2>";

    private static final Path ALL = Path.of(System.getProperty("arkush.checkout"), "distribution/promises");

    public static List<Frozen> all() {
        return Folders.list(ALL, "").stream().map(Frozen::new).toList();
    }

    public static Frozen of(String release) {
        return new Frozen(ALL.resolve(release));
    }

    /** The header of a record for each game, variant and rule, by its id. */
    public static Map<String, String> everySetup(Library library) {
        Map<String, String> headers = new TreeMap<>();
        library.catalogue().games().keySet().forEach(game -> headers.put(game, "game " + game));
        library.variants().forEach(variant -> headers.put(variant.id(), "game " + variant.id()));
        library.catalogue()
                .rules()
                .forEach((id, rule) -> headers.put(
                        id, "game " + library.catalogue().gamesFor(rule.info()).get(0) + "\nrule " + id));
        headers.replaceAll((id, header) -> header + "\nseed 1");
        return headers;
    }

    /** The host's invitation to the shared match, as the first release made it. */
    public static String invitationTo(String id) {
        return id + "-"
                + Hashing.hmacSha256(HOST_TOKEN.getBytes(UTF_8))
                        .hashString(id + " INVITE", UTF_8)
                        .toString()
                        .substring(0, 32);
    }

    /** Where the result of replaying a record is kept. */
    public static Path resultOf(Path record) {
        return Path.of(record.toString().replaceFirst("txt$", "jsonl"));
    }

    /** What each move of each record in the folder comes to now, without the words, which may be reworded. */
    public static Map<Path, List<JsonNode>> replay(Arkush arkush, Path records) throws Exception {
        Map<Path, List<JsonNode>> results = new LinkedHashMap<>();
        List<String> arguments = new ArrayList<>(List.of("replay", "--json", "--keep-going"));
        for (Path record : Folders.list(records, ".txt")) {
            results.put(record, new ArrayList<>());
            arguments.add(record.toString());
        }
        Arkush.Result replayed = arkush.run(arguments.toArray(String[]::new));
        assertThat(replayed.err()).isEmpty();
        for (JsonNode line : replayed.jsonLines()) {
            results.get(Path.of(line.get("file").asText())).add(((ObjectNode) line).remove(List.of("file", "reason")));
        }
        return results;
    }

    public Path records() {
        return folder.resolve("records");
    }

    public Path database() {
        return folder.resolve("database");
    }

    /** Installs the variant files, and returns their folder. */
    public Path installVariant(Arkush arkush) throws Exception {
        Path variant = folder.resolve("variant");
        for (Path file : Folders.list(variant, ".toml")) {
            install(arkush, file);
        }
        return variant;
    }

    /** Installs the plugins that are one Java file each, and returns their folder. */
    public Path installSingleFiles(Arkush arkush) throws Exception {
        Path files = folder.resolve("single-files");
        for (Path file : Folders.list(files, ".java")) {
            install(arkush, file);
        }
        return files;
    }

    /** Compiles the outside rule against the API and the bundled plugins alone, installs it, and returns its folder. */
    public Path installOutsideRule(Arkush arkush, Path scratch) throws Exception {
        Path rule = folder.resolve("outside-rule");
        Path classes = Files.createDirectories(scratch.resolve("classes"));
        Path messages = Files.createDirectory(classes.resolve("arkush"));
        for (Path file : Folders.list(rule, ".properties")) {
            Files.copy(file, messages.resolve(file.getFileName()));
        }
        List<String> compiling = new ArrayList<>(List.of("--release", "17", "-d", classes.toString()));
        compiling.addAll(List.of("-processor", "org.pf4j.processor.ExtensionAnnotationProcessor"));
        compiling.addAll(List.of("-cp", authorsClassPath(arkush)));
        Folders.list(rule.resolve("src"), ".java").forEach(source -> compiling.add(source.toString()));
        run("javac", compiling);
        Path jar = scratch.resolve("outside.jar");
        run("jar", List.of("cfm", jar.toString(), rule + "/MANIFEST.MF", "-C", classes.toString(), "."));
        install(arkush, jar);
        return rule;
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }

    private static String authorsClassPath(Arkush arkush) {
        Stream<Path> api = Splitter.on(File.pathSeparator)
                .splitToStream(System.getProperty("java.class.path"))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches("(platform-api|pf4j|jspecify)-.*"));
        return Stream.concat(api, Folders.list(arkush.folder().resolve("plugins"), ".jar").stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static void install(Arkush arkush, Path file) throws IOException, InterruptedException {
        Arkush.Result installed = arkush.run("plugins", "install", file.toString(), "--yes");
        assertThat(installed.status()).as(installed.err()).isZero();
    }

    private static void run(String tool, List<String> arguments) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(said, true, UTF_8);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments.toArray(String[]::new));
        assertThat(status).as(said.toString(UTF_8)).isZero();
    }
}
