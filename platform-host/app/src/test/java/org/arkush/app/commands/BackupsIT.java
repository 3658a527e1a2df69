package org.arkush.app.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.arkush.app.fixtures.Counting;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Server;
import org.arkush.app.support.SmallPackage;
import org.arkush.core.plugins.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code backup} and {@code restore}. */
class BackupsIT {
    private static final String CONTENTS = "arkush-backup.json";

    @TempDir
    Path scratch;

    @Test
    void aZipMadeUnderLoadRestoresMatchesWithTheJarsThatTheyNeed(@TempDir Path elsewhere) throws Exception {
        Arkush arkush = SmallPackage.with(scratch, "sea-battle");
        PluginJars.counting("1.0.0", Counting.ByOnes.class).install(arkush, "counting.jar");
        arkush.write("variants/pond.toml", "name = 'Pond'\nbase = 'sea-battle'");
        arkush.pipe("game counting\n1 add", "import", "-");
        Files.delete(arkush.home().resolve("plugins/counting.jar"));
        String zip = arkush.home().resolve("all.ZIP").toString();
        String key;
        try (Server server = Server.serve(arkush, 0)) {
            key = server.key();
            Crowd crowd = new Crowd(2, seat -> server);
            crowd.awaitMoves(50);
            assertThat(arkush.run("backup", zip).out()).contains("The data folder is copied");
            assertThat(arkush.run("restore", zip).err()).contains("Arkush is running");
            crowd.stopAndCompare();
        }

        Arkush other = SmallPackage.with(elsewhere, "sea-battle");
        other.write("variants/mine.toml", "mine");
        assertThat(other.run("restore", zip).out()).contains("is restored", "is kept in");

        assertThat(filesIn(other.home()).keySet())
                .contains("variants/pond.toml")
                .doesNotContain("variants/mine.toml")
                .anyMatch(name -> name.matches("backups/before-restore-.*/variants/mine.toml"));
        assertThat(Stream.of(Path.of(zip), other.home().resolve("operator.key")))
                .allSatisfy(secret -> assertThat(Files.getPosixFilePermissions(secret))
                        .isEqualTo(PosixFilePermissions.fromString("rw-------")));
        try (Server restored = Server.serve(other, 0)) {
            Client operator = new Client(restored, key);
            StringBuilder screens = new StringBuilder();
            int moves = 0;
            for (JsonNode match : operator.get("matches").ok()) {
                JsonNode screen = operator.screen(match.get("id").asText());
                screens.append(screen);
                moves += screen.get("history").size();
            }
            assertThat(moves).isGreaterThanOrEqualTo(50);
            assertThat(screens).contains("The total is 1.");
        }
    }

    @Test
    void anyOtherNameRestoresTheDatabaseAloneAndKeepsADamagedOne() throws Exception {
        Arkush arkush = withAMatch();
        String copy = scratch.resolve("copy.db").toString();
        arkush.run("backup", copy);
        Path variant = arkush.write("variants/later.toml", "name = 'Later'\nbase = 'counting'");
        arkush.write("matches.db", "ruined");

        assertThat(arkush.run("restore", copy).status()).isZero();
        assertThat(arkush.run("restore", copy).out()).contains("is kept in");

        assertThat(arkush.run("matches").out()).containsIgnoringCase("counting");
        assertThat(variant).exists();
        try (Stream<Path> kept = Files.list(arkush.home().resolve("backups")).sorted()) {
            assertThat(kept)
                    .hasSize(2)
                    .first()
                    .satisfies(first -> assertThat(first.resolve("matches.db")).hasContent("ruined"));
        }
    }

    @Test
    void aDatabaseLeftByACrashIsRestoredWithTheMovesInItsLog() throws Exception {
        Arkush arkush = withAMatch();
        String id;
        try (Server server = Server.serve(arkush, 0)) {
            id = Client.of(server).start("counting", "human", "human");
            for (String name : List.of("matches.db", "matches.db-wal")) {
                Files.copy(arkush.home().resolve(name), scratch.resolve(name));
            }
        }

        assertThat(arkush.run("restore", scratch.resolve("matches.db").toString())
                        .status())
                .isZero();

        assertThat(arkush.run("matches").out()).contains(id);
    }

    @Test
    void anUnfitBackupIsRefusedBeforeAnythingIsTouched() throws Exception {
        Arkush arkush = withAMatch();
        Path zip = scratch.resolve("good.zip");
        Path newer = scratch.resolve("newer.db");
        arkush.run("backup", zip.toString());
        arkush.run("backup", newer.toString());
        byte[] whole = Files.readAllBytes(zip);
        byte[] database = Files.readAllBytes(newer);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + newer);
                Statement statement = connection.createStatement()) {
            statement.execute(
                    "INSERT INTO flyway_schema_history VALUES (999, '999', 'x', 'SQL', 'V999__x.sql', 1, '', '2030-01-01 00:00:00', 1, 1)");
        }
        Map<Path, String> reasons = Map.of(
                Files.write(scratch.resolve("cut.zip"), Arrays.copyOf(whole, whole.length / 2)),
                "is damaged",
                altered(zip, files -> files.get("matches.db")[5000] ^= 1),
                "is damaged (matches.db)",
                altered(zip, files -> files.remove("matches.db")),
                "is damaged (matches.db)",
                altered(zip, files -> files.put("plugins/added.jar", new byte[1])),
                "is damaged (plugins/added.jar)",
                altered(zip, files -> files.put("../outside.txt", new byte[1])),
                "would not be inside",
                altered(zip, files -> files.remove(CONTENTS)),
                "was not made by",
                altered(zip, files -> files.put(CONTENTS, "{\"release\":\"99.0.0\",\"files\":{}}".getBytes(UTF_8))),
                "Arkush 99.0.0",
                Files.write(scratch.resolve("cut.db"), Arrays.copyOf(database, database.length / 2)),
                "is damaged",
                Files.write(scratch.resolve("empty.db"), new byte[0]),
                "is not Arkush’s",
                newer,
                "a newer Arkush");
        Map<String, String> before = filesIn(arkush.home());

        for (Map.Entry<Path, String> unfit : reasons.entrySet()) {
            Arkush.Result result = arkush.run("restore", unfit.getKey().toString());
            assertThat(result.err()).contains(unfit.getValue());
            assertThat(result.status()).isEqualTo(2);
        }
        assertThat(filesIn(arkush.home())).isEqualTo(before);
    }

    private Arkush withAMatch() throws Exception {
        Arkush arkush = SmallPackage.with(scratch, "dictionary");
        PluginJars.counting("1.0.0", Counting.ByOnes.class).install(arkush, "counting.jar");
        assertThat(arkush.pipe("game counting\n1 add", "import", "-").status()).isZero();
        return arkush;
    }

    private Path altered(Path zip, Consumer<Map<String, byte[]>> change) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), in.readAllBytes());
            }
        }
        change.accept(files);
        Path altered = Files.createTempFile(scratch, "altered", ".zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(altered))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return altered;
    }

    /** The hash of each file but the log, by its path. */
    private static Map<String, String> filesIn(Path folder) throws IOException {
        Map<String, String> hashes = new HashMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.filter(path -> Files.isRegularFile(path) && !path.startsWith(folder.resolve("logs")))
                    .forEach(file -> hashes.put(folder.relativize(file).toString(), Scratch.sha256(file)));
        }
        return hashes;
    }
}
