package org.arkush.app.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes a release's folder for {@link PromisesIT}. It runs only when it is named; see docs/contributing.md. */
class Freezing {
    @TempDir
    Path scratch;

    @Test
    void freezeTheReleaseThatIsNamed() throws Exception {
        String release = System.getProperty("release");
        assertThat(release).as("-Drelease=VERSION").isNotBlank();
        Frozen frozen = Frozen.of(release);
        assertThat(frozen.records()).as("what is frozen is never made again").doesNotExist();
        Arkush arkush = InProcess.withHome(scratch);
        Library bundled = arkush.library();

        if (Files.exists(frozen.folder().resolve("variant"))) {
            freezeResults(arkush, frozen.installVariant(arkush));
        }
        if (Files.exists(frozen.folder().resolve("outside-rule"))) {
            freezeResults(arkush, frozen.installOutsideRule(arkush, scratch));
        }
        if (Files.exists(frozen.folder().resolve("single-files"))) {
            freezeResults(arkush, frozen.installSingleFiles(arkush));
        }
        Files.createDirectories(frozen.records());
        for (Map.Entry<String, String> setup : Frozen.everySetup(bundled).entrySet()) {
            if (recordOf(setup.getKey()).isEmpty()) {
                Files.writeString(frozen.records().resolve(setup.getKey() + ".txt"), played(bundled, setup.getValue()));
            }
        }
        freezeResults(arkush, frozen.records());
        freezeDatabase(arkush, frozen);
    }

    /**
     * Seat 1 is a bot, which brings the end, and the others play at random, which brings every kind of move. The header
     * stays as short as it was given, so that the record holds the defaults too.
     */
    private static String played(Library library, String header) {
        String record = Playtest.of(library, header)
                .playOut((match, seat) -> seat == 1 ? match.botMove(seat, Bot.Level.NORMAL) : match.randomMove(seat))
                .record();
        return header + record.substring(record.indexOf("\n\n"));
    }

    /** The one that any release has frozen. */
    private static Optional<Path> recordOf(String id) {
        return Frozen.all().stream()
                .map(release -> release.records().resolve(id + ".txt"))
                .filter(Files::exists)
                .findFirst();
    }

    private static void freezeResults(Arkush arkush, Path records) throws Exception {
        for (Map.Entry<Path, List<JsonNode>> result :
                Frozen.replay(arkush, records).entrySet()) {
            Files.write(
                    Frozen.resultOf(result.getKey()),
                    result.getValue().stream().map(JsonNode::toString).toList());
        }
    }

    private static void freezeDatabase(Arkush arkush, Frozen frozen) throws Exception {
        Path folder = Files.createDirectory(frozen.database());
        for (String name : List.of("sea-battle-improved", "tanchyky", "fort", "dots-and-boxes")) {
            List<String> lines = Files.readAllLines(recordOf(name).orElseThrow());
            export(arkush, folder, "finished", imported(arkush, lines));
            export(arkush, folder, "unfinished", imported(arkush, lines.subList(0, lines.size() / 2)));
        }
        try (Server server = Server.serve(arkush, 0)) {
            Client host = new Client(server, Frozen.HOST_TOKEN);
            Client friend = new Client(server, Frozen.FRIEND_TOKEN);
            String id = host.start("sea-battle-mini", "human", "friend");
            friend.join(host.link(id, "invite"), Frozen.FRIEND_NAME).ok();
            host.move(id, 1, "place random").ok();
            export(arkush, folder, "shared", id);
        }
        assertThat(arkush.run("backup", folder.resolve("matches.db").toString()).status())
                .isZero();
    }

    private static String imported(Arkush arkush, List<String> lines) throws IOException, InterruptedException {
        Arkush.Result result = arkush.pipe(String.join("\n", lines), "import", "-");
        assertThat(result.status()).as(result.err()).isZero();
        return result.out().strip();
    }

    private static void export(Arkush arkush, Path folder, String kind, String id) throws Exception {
        Files.writeString(
                folder.resolve(kind + "-" + id + ".txt"),
                arkush.run("export", id).out());
    }
}
