package org.arkush.distribution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.grid.Grid;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Wine;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(Release.ONLY)
@Tag("windows")
class WindowsIT {
    private static final String ZIP = "arkush-windows.zip";

    @TempDir
    static Path prefix;

    private static Wine arkush;

    @BeforeAll
    static void unpack() throws Exception {
        arkush = Wine.withPackage(prefix, ZIP);
    }

    @AfterAll
    static void shutDown() {
        arkush.close();
    }

    @Test
    void thePackageWithItsOwnJavaPlaysAndChecksACyrillicFileWithCyrillicArguments() throws Exception {
        playsAndChecks(arkush);
        assertThat(arkush.run(
                                "games",
                                "--with",
                                arkush.nameOf(arkush.folder().resolve("examples/Planes.java")),
                                "--lang",
                                "uk")
                        .out())
                .contains("--rule planes — Літаки");
    }

    @Test
    void soDoesThePlainPackageOnAJavaThatKnowsOnlyTheSystemsCodePage() throws Exception {
        Path java = prefix.resolve("drive_c/java");
        try (FileSystem stock = FileSystems.newFileSystem(Path.of("target", ZIP));
                Stream<Path> files = Files.walk(stock.getPath("arkush/runtime"))) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        java.resolve(
                                stock.getPath("arkush/runtime").relativize(file).toString()));
            }
        }
        Path launcher = java.resolve("bin/java.exe");
        Files.writeString(
                launcher,
                Files.readString(launcher, ISO_8859_1).replace("activeCodePage", "someOtherThing"),
                ISO_8859_1);

        playsAndChecks(Wine.withPackage(prefix, "arkush.zip")
                .with("JAVA_HOME", arkush.nameOf(java))
                .with("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC"));
    }

    @Test
    void aDoubleClickOpensTheLauncherWhichTakesAnInstallAndAnUpdateWhileItRuns() throws Exception {
        try (Server launcher = arkush.start()) {
            Client operator = Client.of(launcher);
            assertThat(operator.get("/").text()).contains("<title>Arkush</title>");

            for (String version : List.of("1.0.0", "1.1.0")) {
                Path jar = PluginJars.sailing(version)
                        .file(
                                "arkush/variants/regatta.toml",
                                "name='Регата " + version + "'\nbase='sea-battle'\nrules=['sailing']")
                        .write(arkush.write("вітрила " + version + ".jar", ""));
                assertThat(arkush.run("plugins", "install", arkush.nameOf(jar), "--yes")
                                .status())
                        .isZero();
                Awaitility.await()
                        .atMost(Duration.ofMinutes(1))
                        .until(() -> operator.get("/api/games").text().contains("Регата " + version));
                assertThat(launcher.send(
                                        launcher.key(),
                                        "POST",
                                        "/api/matches",
                                        "{\"base\":\"regatta\",\"players\":[\"human\",\"bot:easy\"]}")
                                .body())
                        .contains("\"id\"");
            }
        }
    }

    private static void playsAndChecks(Wine windows) throws Exception {
        String variant = windows.nameOf(windows.write("для дідуся.toml", "name = 'Дідові'\nbase = 'sea-battle-mini'"));
        String everyCell = Grid.latin(6, 6).cells().stream()
                .map(new Grid("БДЖІЛК", 6)::name)
                .collect(joining("\r\n"));

        Arkush.Result played = windows.pipe(
                "place random\r\n" + everyCell, "play", variant, "--set", "labels=бджілк", "--seats", "human,bot:hard");

        assertThat(played.out())
                .as(played.err())
                .startsWith("Дідові")
                .contains("Б-1")
                .containsPattern("(You win|Computer wins)!\\s*$");
        assertThat(windows.home().resolve("matches.db")).exists();
        assertThat(windows.run("check", variant).out()).contains("✓ The same moves give the same match");
        assertThat(windows.run("play", "немає.toml").status()).isEqualTo(2);
    }
}
