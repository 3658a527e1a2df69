package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No command destroys a file that may be the user's only copy, and none leaves its own drafts behind. */
class KeptFilesIT {
    private static final String FIRST = "# Drawn by Olia\nid='calm'\nname='First'\nbase='sea-battle'";

    @TempDir
    Path scratch;

    private Arkush arkush;

    @BeforeEach
    void unpack() {
        arkush = InProcess.withHome(scratch);
    }

    @Test
    void aRemovedVariantComesBackAsItWasEvenIfItIsBroken() throws Exception {
        Path sound = arkush.write("variants/Мій штиль.toml", FIRST);
        Path broken = arkush.write("variants/чернетка.toml", "name = ");
        arkush.run("plugins", "remove", "calm");
        arkush.run("plugins", "remove", "чернетка");
        assertThat(sound).doesNotExist();
        assertThat(arkush.run("plugins").out()).contains("arkush plugins rollback calm");

        arkush.run("plugins", "rollback", "calm");
        arkush.run("plugins", "rollback", "чернетка");
        assertThat(sound).hasContent(FIRST);
        assertThat(broken).hasContent("name = ");
    }

    @Test
    void goingBackAgainAndAgainReachesEveryVersionHoweverItWasLost() throws Exception {
        Path file = arkush.write("variants/calm.toml", FIRST);
        Path second = Files.writeString(scratch.resolve("calm.toml"), FIRST.replace("First", "Second"));
        arkush.run("plugins", "install", second.toString(), "--yes");
        try (Server server = Server.serve(arkush, 0)) {
            Client operator = Client.of(server).withKey();
            operator.send("POST", "variants?replace=true", FIRST.replace("First", "Third"))
                    .ok();
            assertThat(operator.get("plugins").ok().get("revertible"))
                    .map(JsonNode::asText)
                    .containsExactly("calm");
            operator.send("DELETE", "variants/calm", "").ok();
            assertThat(operator.get("plugins").ok().get("removed"))
                    .hasToString("[{\"id\":\"calm\",\"name\":\"Third\"}]");
        }
        for (String name : List.of("Third", "Second", "First", "Third")) {
            arkush.run("plugins", "rollback", "calm");
            assertThat(file).content().contains(name);
        }
    }

    @Test
    void theArenaMovesFilesOfItsRecordsNamesAside() throws Exception {
        Path notes = arkush.write("games/1.txt", "My notes");
        Arkush.Result result = arkush.run(
                "arena",
                "tic-tac-toe",
                "--seats",
                "bot:easy,bot:easy",
                "--games",
                "1",
                "--records",
                notes.getParent().toString());
        assertThat(notes).content().contains("game five-in-a-row");
        assertThat(notes.resolveSibling("previous-1/1.txt")).hasContent("My notes");
        assertThat(result.err()).contains("previous-1");
    }

    @Test
    void anIndexIsNotWrittenOverAnotherFileOfItsName() throws Exception {
        Path pages = arkush.write("site/index.json", "{\"pages\": []}");
        assertThat(arkush.run("plugins", "index", pages.getParent().toString()).err())
                .contains("left as it is");
        assertThat(pages).hasContent("{\"pages\": []}");
    }

    @Test
    void whatAKilledOrFailedInstallHasWrittenIsClearedAway() throws Exception {
        Path plugins = arkush.write("plugins/.lock", "").getParent();
        arkush.write("plugins/.sailing.new", "half a jar");
        arkush.write("plugins/.replaced/old", "a replaced list");
        arkush.run("plugins");
        assertThat(plugins.toFile().list()).containsExactly(".lock");

        // With a file in the place of this folder, the install fails after it has written its drafts.
        arkush.write("plugins/disabled.txt", "");
        arkush.write("plugins/.replaced", "");
        Path jar = PluginJars.sailing("1.0.0").write(scratch.resolve("sailing.jar"));
        assertThat(arkush.run("plugins", "install", jar.toString(), "--yes").err())
                .contains("cannot be written to");
        assertThat(plugins.toFile().list()).noneMatch(name -> name.endsWith(".new") || name.endsWith(".jar"));
    }
}
