package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The games that the package offers, and does not bundle. */
class MoreGamesIT {
    @TempDir
    Path scratch;

    @Test
    void eachHasAPictureBeforeItIsInstalledAndNoneIsInstalledByThat() throws Exception {
        try (Server server = Server.serve(InProcess.withHome(scratch), 0)) {
            Client guest = Client.of(server);
            List<String> offered = offeredTo(guest);
            assertThat(offered)
                    .contains("nim", "sprouts")
                    .allSatisfy(id -> assertThat(
                                    guest.get("/api/games/" + id + "/picture").ok())
                            .hasSize(1));
            assertThat(offeredTo(guest)).isEqualTo(offered);
            assertThat(guest.post("/api/setups", Map.of("base", "nim")).status())
                    .isNotEqualTo(200);
        }
    }

    @Test
    void onlyTheOperatorInstallsOneAndTwiceIsAsOnce() throws Exception {
        Arkush arkush = InProcess.withHome(scratch);
        try (Server server = Server.serve(arkush, 0)) {
            Client guest = Client.of(server);
            Client operator = guest.withKey();
            assertThat(guest.post("/api/more-games/nim", Map.of()).status()).isEqualTo(403);
            assertThat(operator.post("/api/more-games/medic", Map.of()).reason())
                    .isEqualTo("“medic” is not among the games that come with Arkush.");

            operator.post("/api/more-games/nim", Map.of()).ok();
            operator.post("/api/more-games/nim", Map.of()).ok();
            assertThat(offeredTo(guest)).contains("sim").doesNotContain("nim");
            assertThat(guest.start("nim", "human", "human")).isNotEmpty();
        }
        assertThat(arkush.run("plugins", "list").out()).containsPattern("nim .* \\(contained\\)");
    }

    private static List<String> offeredTo(Client visitor) {
        return visitor.get("/api/games").ok().get("moreGames").findValuesAsText("id");
    }
}
