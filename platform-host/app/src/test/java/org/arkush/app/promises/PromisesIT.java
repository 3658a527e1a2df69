package org.arkush.app.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterators;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.arkush.engine.plugins.Folders;
import org.arkush.store.PostgresServer;
import org.arkush.store.ReleasedDatabase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** This build opens what every release has left in distribution/promises. */
class PromisesIT {
    static final List<Frozen> RELEASES = having("records");
    static final List<Frozen> WITH_A_RULE = having("outside-rule");
    static final List<Frozen> WITH_SINGLE_FILES = having("single-files");
    static final List<Frozen> WITH_A_VARIANT = having("variant");
    static final List<Frozen> WITH_A_DATABASE = having("database");

    @TempDir
    Path scratch;

    private Arkush arkush;

    @BeforeEach
    void unpack() throws IOException {
        arkush = InProcess.withHome(scratch);
    }

    @Test
    void everyGameVariantAndRuleHasARecord() {
        assertThat(RELEASES.stream()
                        .flatMap(release -> Folders.list(release.records(), ".txt").stream())
                        .map(MoreFiles::getNameWithoutExtension))
                .containsAll(Frozen.everySetup(arkush.library()).keySet());
    }

    @ParameterizedTest
    @FieldSource("RELEASES")
    void itsRecordsPlayTheSame(Frozen release) throws Exception {
        assertPlaysTheSame(release.records());
    }

    @ParameterizedTest
    @FieldSource("WITH_A_VARIANT")
    void itsVariantFileIsInstalledAndPlaysTheSame(Frozen release) throws Exception {
        assertPlaysTheSame(release.installVariant(arkush));
    }

    @ParameterizedTest
    @FieldSource("WITH_A_RULE")
    void itsOutsideRuleIsCompiledAndPlaysTheSame(Frozen release) throws Exception {
        assertPlaysTheSame(release.installOutsideRule(arkush, scratch));
    }

    @ParameterizedTest
    @FieldSource("WITH_SINGLE_FILES")
    void itsPluginsOfOneFileAreCompiledAndPlayTheSame(Frozen release) throws Exception {
        assertPlaysTheSame(release.installSingleFiles(arkush));
    }

    @ParameterizedTest
    @FieldSource("WITH_A_DATABASE")
    void itsDatabaseOpensAndItsMatchesPlayOn(Frozen release) throws Exception {
        Files.copy(
                release.database().resolve("matches.db"),
                Files.createDirectories(arkush.home()).resolve("matches.db"));
        assertItsMatchesPlayOn(release, arkush);
    }

    @Test
    @Tag("postgres")
    void theFirstReleasesMatchesPlayOnInPostgresToo() throws Exception {
        Frozen release = Frozen.of("1.0.0");
        try (PostgresServer postgres = PostgresServer.launch()) {
            String url = postgres.newDatabase();
            ReleasedDatabase.copy(release.database().resolve("matches.db"), url);
            assertItsMatchesPlayOn(release, arkush.with("ARKUSH_DB", url));
        }
    }

    private static void assertItsMatchesPlayOn(Frozen release, Arkush arkush) throws Exception {
        try (Server server = Server.serve(arkush, 0)) {
            Client operator = new Client(server, server.key());
            for (Path export : exports(release, "finished")) {
                assertThat(operator.recordedMoves(idOf(export))).isEqualTo(movesIn(export));
                assertThat(operator.move(idOf(export), 1, "resign").reason()).contains("over");
            }
            for (Path export : exports(release, "unfinished")) {
                operator.move(idOf(export), 1, "resign").ok();
                assertThat(operator.recordedMoves(idOf(export)))
                        .isEqualTo(Stream.concat(movesIn(export).stream(), Stream.of("1 resign"))
                                .toList());
            }
            Path shared = exports(release, "shared").get(0);
            String id = idOf(shared);
            Client host = new Client(server, Frozen.HOST_TOKEN);
            Client friend = new Client(server, Frozen.FRIEND_TOKEN);
            assertThat(host.screen(id).toString()).contains(Frozen.FRIEND_NAME);
            assertThat(host.move(id, 2, "place random").status()).isEqualTo(403);
            assertThat(host.screen(id).get("role").asText()).isEqualTo("host");
            assertThat(Client.of(server)
                            .enter(Frozen.invitationTo(id))
                            .ok()
                            .get("id")
                            .asText())
                    .isEqualTo(id);
            friend.move(id, 2, "place random").ok();
            host.move(id, 1, "resign").ok();
            assertThat(friend.recordedMoves(id)).hasSize(3).containsAll(movesIn(shared));
        }
    }

    private static List<Frozen> having(String part) {
        return Frozen.all().stream()
                .filter(release -> Files.exists(release.folder().resolve(part)))
                .toList();
    }

    private void assertPlaysTheSame(Path records) throws Exception {
        Map<Path, List<JsonNode>> results = Frozen.replay(arkush, records);
        assertThat(results).isNotEmpty();
        for (Map.Entry<Path, List<JsonNode>> result : results.entrySet()) {
            List<String> frozen = Files.readAllLines(Frozen.resultOf(result.getKey()));
            assertThat(result.getValue()).as(result.getKey().toString()).hasSameSizeAs(frozen);
            for (int move = 0; move < frozen.size(); move++) {
                JsonNode then = Arkush.json(frozen.get(move));
                JsonNode now = result.getValue().get(move);
                assertThat(keeps(now, then))
                        .as("%s: %s has all of %s", result.getKey(), now, then)
                        .isTrue();
            }
        }
    }

    /** Whether it has all that it had. It may have gained fields and events. */
    private static boolean keeps(JsonNode now, JsonNode then) {
        return then.properties().stream()
                .allMatch(field -> field.getKey().equals("events")
                        ? keepsInOrder(now.path("events").iterator(), field.getValue())
                        : field.getValue().equals(now.get(field.getKey())));
    }

    private static boolean keepsInOrder(Iterator<JsonNode> now, JsonNode then) {
        return then.valueStream().allMatch(event -> Iterators.any(now, candidate -> keeps(candidate, event)));
    }

    private static List<Path> exports(Frozen release, String kind) {
        List<Path> exports = Folders.list(release.database(), ".txt").stream()
                .filter(file -> file.getFileName().toString().startsWith(kind + "-"))
                .toList();
        assertThat(exports).isNotEmpty();
        return exports;
    }

    private static String idOf(Path export) {
        return MoreFiles.getNameWithoutExtension(export).split("-", 2)[1];
    }

    private static List<String> movesIn(Path record) throws IOException {
        return Files.readAllLines(record).stream()
                .filter(line -> line.matches("[0-9] .*"))
                .toList();
    }
}
