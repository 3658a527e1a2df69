package org.arkush.app.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamesListingIT {
    private Arkush arkush;

    @BeforeEach
    void unpack(@TempDir Path home) {
        arkush = InProcess.withHome(home);
    }

    @Test
    void theListShowsWhatPlayersMayMakeTheirOwn() throws Exception {
        arkush.run(
                "plugins",
                "install",
                arkush.folder().resolve("examples/two-at-a-time.toml").toString());
        assertThat(arkush.run("games").out())
                .contains(
                        "A seat may have its own, as --set seat2.KEY=VALUE: spare-points, extra-moves",
                        "A head start, as --set seat2.head-start=SIZE: small, medium, big",
                        "formula.moves-in-turn=made + enemy_made == 0 ? 1 : 2");
    }

    @Test
    void theQuestionsComeWithTheirFormulasFactsInTextAndInJson() throws Exception {
        assertThat(arkush.run("games", "--questions").out())
                .containsSubsequence(
                        "dots-and-boxes",
                        "formula “wins” (yes or no) — who wins",
                        "fact score (a whole number) — the player’s points");

        JsonNode game = Streams.stream(
                        arkush.run("games", "--questions", "--json").jsonLines().get(0))
                .filter(entry -> entry.get("id").asText().equals("bulls-and-cows"))
                .findFirst()
                .orElseThrow();
        assertThat(game.at("/formulas/0/name").asText()).isEqualTo("may-keep");
        assertThat(game.at("/formulas/0/answer").asText()).isEqualTo("flag");
        assertThat(game.at("/formulas/0/facts/1").toString())
                .startsWith("{\"name\":\"digits\",\"kind\":\"numbers\",\"meaning\":");
    }
}
