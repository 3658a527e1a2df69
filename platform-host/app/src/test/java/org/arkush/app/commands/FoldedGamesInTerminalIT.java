package org.arkush.app.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldedGamesInTerminalIT {
    private Arkush arkush;

    @BeforeEach
    void unpack(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
    }

    @ParameterizedTest
    @CsvSource({"tanchyky,fire 70 100,tank [0-9.]+ [0-9.]+", "pencil-wars,fold,k1 [0-9.]+ [0-9.]+"})
    void aGameAgainstTheComputerShowsAPictureOwnCoordinatesAndResultsInWords(String game, String turn, String ownUnit)
            throws Exception {
        Arkush.Result result = arkush.pipe(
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
                .containsPattern("is destroyed|Player 1 loses \\w+")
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
                        "not on your half", "“NaN” is not a number", "destroys the infantryman", "Player 1 wins!");
        String pencils = "place a1 20 100\nready\nplace a1 257 100\nready\nshoot a1 140 100\nfold\nfold\n";
        assertThat(arkush.pipe(
                                pencils,
                                "play pencil-wars --rule simultaneous --seats human,human --set shake=0 --set knight.count=0 --set ninja.count=0 --set archer.health=1"
                                        .split(" ", -1))
                        .out())
                .containsSubsequence("a1 is Robin", "Player 2 loses Robin.", "Player 1 wins!");
    }
}
