package org.arkush.distribution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.arkush.api.Bot;
import org.arkush.distribution.support.Javas;
import org.arkush.distribution.support.Packaged;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldedGamesInTerminalIT {
    private Packaged arkush;

    @BeforeEach
    void unpack(@TempDir Path home) throws IOException {
        arkush = Packaged.withHome(home);
    }

    @ParameterizedTest
    @CsvSource({"tanchyky,fire 70 100,tank [0-9.]+ [0-9.]+", "pencil-wars,fold,k1 [0-9.]+ [0-9.]+"})
    void aGameAgainstTheComputerShowsAPictureOwnCoordinatesAndResultsInWords(String game, String turn, String ownUnit)
            throws Exception {
        Packaged.Result result = arkush.pipe(
                "place random\nready\n" + (turn + "\n").repeat(200),
                "play",
                game,
                "--seats",
                "human,bot:hard",
                "--seed",
                "2");
        assertThat(result.out())
                .contains("slips at random by up to 8 mm", "┊")
                .containsPattern("[⠁-⣿]{3}")
                .containsPattern(ownUnit)
                .containsPattern("is (destroyed|killed)")
                .endsWith("Computer wins!\n");
        assertThat(result.status()).isZero();
    }

    @Test
    void twoPeopleFinishBothGamesAndBadPointsCostNoTurn() throws Exception {
        String war =
                "place infantry 40 40\nready\nplace infantry 250 50\nready\nfire 200 50\nfire NaN 1\nfire 47,0 50\n";
        assertThat(arkush.pipe(
                                war,
                                "play paper-war --seats human,human --set first=1 --set shake=0 --set infantry=1 --set tanks=0 --set planes=0 --set boats=0 --set headquarters=0"
                                        .split(" ", -1))
                        .out())
                .containsSubsequence(
                        "off your half", "“NaN” is not a number", "the infantryman is destroyed", "Player 1 wins!");
        String pencils = "place a1 20 100\nready\nplace a1 257 100\nready\nshoot a1 140 100\nfold\nfold\n";
        assertThat(arkush.pipe(
                                pencils,
                                "play pencil-wars --rule simultaneous --seats human,human --set shake=0 --set knight.count=0 --set ninja.count=0 --set archer.health=1"
                                        .split(" ", -1))
                        .out())
                .containsSubsequence("Player 2’s archer a1 is killed.", "Player 1 wins!");
    }

    @Test
    void recordsReplayAlikeOnEveryJavaThatIsInstalled() throws Exception {
        Path ownJava = Javas.own();
        Set<Path> others = Javas.others();
        assumeFalse(others.isEmpty(), "There is no second Java");

        Library library = arkush.library();
        List<String> arguments = new ArrayList<>(List.of("replay", "--json"));
        for (String setup : List.of(
                "game tanchyky\nset shake=8",
                "game pencil-wars\nset shake=8\nrule fort\nrule simultaneous\nrule barbarian",
                "game sea-battle-polish\nrule mines")) {
            String record = Playtest.of(library, setup)
                    .playOut((match, seat) -> match.botMove(seat, Bot.Level.NORMAL))
                    .record();
            arguments.add(arkush.write("record-" + arguments.size(), record).toString());
        }
        arguments.add(arkush.write(
                        "luck",
                        "game sea-battle\n1 place random\n2 place random\n"
                                + "12"
                                        .chars()
                                        .mapToObj(seat -> (char) seat + " fire Б2\n")
                                        .collect(joining()))
                .toString());
        arguments.add("--keep-going");
        Packaged.Result here = arkush.with("JAVA_HOME", ownJava.toString()).run(arguments.toArray(String[]::new));
        assertThat(here.out()).contains("\"winners\"");
        for (Path other : others) {
            assertThat(arkush.with("JAVA_HOME", other.toString()).run(arguments.toArray(String[]::new)))
                    .as(other.toString())
                    .isEqualTo(here);
        }
    }
}
