package org.arkush.app.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FairnessIT {
    private Arkush arkush;

    @BeforeEach
    void unpack(@TempDir Path home) {
        arkush = InProcess.withHome(home);
    }

    @Test
    void aVariantThatTheFirstMoverWinsIsReportedSoThoughTheSeatsAreLevel() throws Exception {
        Path file = arkush.write("race.toml", """
                name = "Race"
                base = "tic-tac-toe"
                [options.formula]
                wins = "made >= 2"
                """);
        assertThat(arkush.run("fairness", file.toString(), "--games", "20")
                        .out()
                        .lines())
                .startsWith(
                        "It is not fair.",
                        "  Whoever goes first ####################|#################### 100%",
                        "  Player 1           ####################|.................... 50%");
    }

    @Test
    void aHeadStartShowsByItsSeatAndASeedRepeatsTheGames() throws Exception {
        String[] command =
                "fairness bulls-and-cows --set seat2.head-start=big --games 40 --seed 1 --json".split(" ", -1);
        JsonNode report = arkush.run(command).jsonLines().get(0);
        assertThat(report.fieldNames())
                .toIterable()
                .contains("games", "draws", "firstMoverWins", "wins", "medianMoves", "unfinished");
        assertThat(report.at("/wins/1").asInt()).isGreaterThan(30);
        assertThat(report.get("verdict").asText()).isEqualTo("unfair");
        assertThat(arkush.run(command).jsonLines()).containsExactly(report);
    }

    @Test
    void withNoNumberOfGamesItStopsByItselfAndAValueMayHaveSignsSpacesAndCommas() throws Exception {
        JsonNode report = arkush.run(
                        "fairness",
                        "bulls-and-cows",
                        "--json",
                        "--set",
                        "length=2",
                        "--set",
                        "formula.wins=max(guesses, 0) == 1")
                .jsonLines()
                .get(0);
        assertThat(report.get("games").asInt())
                .isEqualTo(2_000)
                .isEqualTo(report.get("firstMoverWins").asInt());
    }
}
