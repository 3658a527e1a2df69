package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.OneFile;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Javas;
import org.arkush.distribution.support.Packaged;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What containment needs a process of its own to show: a small heap, an exit, and another Java. */
class RunawayPluginsIT {
    private static final String RECORD = "game tic-tac-toe\nrule mine\nset first=1\n1 act\n";

    @TempDir
    Path scratch;

    @Test
    void aHoardIsStoppedBeforeItFillsASmallHeap() throws Exception {
        Packaged arkush = Packaged.withHome(scratch).with("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Xmx128m");
        String rule = OneFile.rule(scratch, "five-in-a-row", """
                rules.add("act", (seat, move, now) -> {
                    List<Object> hoard = new ArrayList<>();
                    String text = "ab";
                    for (int n = 0; ; n++) {
                        text = move.says("text") ? text + text : text;
                        hoard.add(move.says("large") ? new long[1 << 20] : List.of(n));
                    }
                });""");
        arkush.run("plugins", "install", rule, "--yes");
        try (Server server = Server.serve(arkush, 0)) {
            Client client = Client.of(server);
            Map<String, ?> draft = Map.of(
                    "base",
                    "tic-tac-toe",
                    "rules",
                    List.of("mine"),
                    "settings",
                    Map.of("first", "1"),
                    "players",
                    List.of());
            String id = client.post("matches", draft).ok().get("id").asText();
            for (String kind : List.of("text", "large", "small")) {
                assertThat(client.move(id, 1, "act " + kind).reason()).contains("The plugin mine", "was stopped");
            }
            client.move(id, 1, "mark A1").ok();
        }
    }

    @Test
    void aTrustedPluginThatEndsTheProgramIsNamedAndNotRunAgain() throws Exception {
        Packaged arkush = Packaged.withHome(scratch);
        String rule = OneFile.rule(
                scratch,
                "five-in-a-row",
                "rules.add(\"act\", (seat, move, now) -> { System.exit(7); return List.of(); });");
        arkush.run("plugins", "install", rule, "--trust", "--yes");

        assertThat(arkush.pipe(RECORD, "replay", "-").status()).isEqualTo(7);
        assertThat(arkush.home().resolve("logs/arkush.log"))
                .content()
                .contains("mine 1.0.0 is ending Arkush, at Mine.java:3");
        assertThat(arkush.run("games").err()).contains("switched off", "plugins enable mine");
    }

    @Test
    void whatTheNewestJavaCompilesRunsContainedOnIt() throws Exception {
        Path jdk = null;
        for (Path other : Javas.others()) {
            jdk = Files.readString(other.resolve("release")).matches("(?s).*JAVA_VERSION=\"(2[1-9]|[3-9][0-9]).*")
                    ? other
                    : jdk;
        }
        Assumptions.assumeTrue(jdk != null, "No JDK 21 or newer lies beside this one");
        Packaged arkush = Packaged.withHome(scratch).with("JAVA_HOME", jdk.toString());
        String source = OneFile.rule(scratch, "five-in-a-row", """
                rules.add("act", (seat, move, now) -> List.of(Event.of("acted").with("said",
                        List.of(new Dot(2), Ink.RED, Ink.BLUE).reversed().stream().map(Mine::name).toList().toString())));
                }
                sealed interface Mark permits Dot, Ink { }
                record Dot(int size) implements Mark { }
                enum Ink implements Mark { RED, BLUE }
                static String name(Object mark) {
                    return switch ((Mark) mark) {
                        case Dot(int size) when size > 1 -> "big " + size;
                        case Dot any -> "small";
                        case Ink.RED -> "red";
                        case Ink ink -> switch (ink) { case RED -> "?"; case Ink other -> "" + other; };
                    };""");
        Path classes = Files.createDirectories(scratch.resolve("classes"));
        String classPath =
                arkush.folder().resolve("lib") + "/*:" + arkush.folder().resolve("plugins") + "/*";
        Process javac = new ProcessBuilder(
                        jdk.resolve("bin/javac").toString(),
                        "-proc:none",
                        "-cp",
                        classPath,
                        "-d",
                        classes.toString(),
                        source)
                .inheritIO()
                .start();
        assertThat(javac.waitFor()).isZero();
        new PluginJars("mine", "1.0.0")
                .withFilesIn(classes)
                .file("META-INF/extensions.idx", "Mine")
                .install(arkush, "mine.jar");

        Arkush.Result replayed = arkush.pipe(RECORD, "replay", "-", "--json");
        assertThat(replayed.out()).as(replayed.err()).contains("[BLUE, red, big 2]");
    }
}
