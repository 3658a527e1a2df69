package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.arkush.api.Bot;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the school games need of the host: scores alone, another plugin's language, and their papers in a terminal. */
class SchoolGamesIT {
    @TempDir
    Path scratch;

    private Arkush arkush;

    @BeforeEach
    void unpack() throws IOException {
        arkush = InProcess.withHome(scratch);
    }

    @Test
    void theScorebookKeepsTheBestRaceOnEachTrack() throws Exception {
        String straight =
                "game paper-racing\nseats human\nset tracks.own.name=Runway\nset tracks.own.road=M22 80 133 80\n1 drive ";
        for (String race : List.of("H17 K17 O17 T17 Y17 AD17", "H17 J17 M17 P17 T17 X17 AB17")) {
            assertThat(arkush.pipe(straight + race.replace(" ", "\n1 drive "), "import", "-")
                            .status())
                    .isZero();
        }
        String hairpin = Playtest.of(arkush.library(), "game paper-racing", "set players=1", "set track=hairpin")
                .playOut((match, seat) -> match.botMove(seat, Bot.Level.NORMAL))
                .record();
        arkush.pipe(hairpin.replace("game paper-racing", "game paper-racing\nseats human"), "import", "-");

        assertThat(arkush.run("scores").out().lines())
                .hasSize(2)
                .contains("You alone, Paper racing · Runway: best score 6")
                .anyMatch(line -> line.startsWith("You alone, Paper racing · Hairpin · As at school: best score "));
    }

    @Test
    void anotherPluginAddsALanguageToTheWordGames() throws Exception {
        Path polish = Files.writeString(scratch.resolve("Polish.java"), """
                public class Polish extends org.arkush.dictionary.Language {
                    public Polish() { super("pl", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ"); }
                    @Override protected String text(String list) { return list.equals("nouns") ? "łam" : "lampa"; }
                }""");
        Path record = Files.writeString(
                scratch.resolve("match.txt"), "game word-field\nset language=pl\nset first=1\n1 write ł B2 B2 B3 C3");

        assertThat(arkush.run("replay", record.toString(), "--with", polish.toString())
                        .out())
                .contains("writes ŁAM: 3 points");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dots-notebook|dot AM32|. . .[X]",
                "paper-football|kick I12|25 +───+",
                "paper-racing|rules|From P-27 the line can go to",
                "hangman|secret pencil|P _ _ _ _ L",
                "connect-the-numbers|rules|Give the line’s points in mm"
            })
    void itsPaperIsDrawnInATerminal(String game, String typed, String shown) throws Exception {
        String screen = arkush.pipe(typed + "\n", "play", game, "--set", "first=1", "--seats", "human,human")
                .out();

        assertThat(screen).contains(shown);
    }
}
