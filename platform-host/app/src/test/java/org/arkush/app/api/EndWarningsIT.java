package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The warning before a move that would end a match against its maker, in the bundled games. */
class EndWarningsIT {
    private static final String LOSES = "This move ends the match at once, and you lose.";

    /** Seat 1 leads by a dot, and none of its own is joined to the edge. */
    private static final String LEADING =
            "dots;1 dot C3;2 dot D3;1 dot D2;2 dot A1;1 dot E3;2 dot A2;1 dot D4;2 dot A3";

    private static final String WORDS = "words-from-a-word;set language=en;set word=renewable;1 word bear";

    private static Arkush arkush;
    private static Server server;

    private final Client operator = Client.of(server).withKey();

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
        server = Server.serve(arkush, 0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({
        LEADING + ",1,ground",
        LEADING + ";1 pass,2,pass",
        "paper-hockey;set width=4;set height=4;1 kick B3;2 kick B4,1,kick C5",
        "word-field;set language=en;set word=table;1 write S A2 A2 A3 B3 C3 D3 E3;2 write T B2 B2 B3 C3;1 pass,2,pass"
    })
    void aLosingMoveIsHeldBackOnlyForAClientThatAsks(String record, int seat, String move) throws Exception {
        String id = resume(record);
        Client.Reply warned = askingFirst(id, seat, move);

        assertThat(warned.status()).isEqualTo(409);
        assertThat(warned.reason()).isEqualTo(LOSES);
        operator.move(id, seat, move).ok();
        assertThat(operator.screen(id).get("headline").asText()).isEqualTo("Player %d wins!", 3 - seat);
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource({
        LEADING + ",1,pass,the match goes on",
        LEADING + ";1 dot H8;2 pass,1,pass,it wins",
        "dots;1 pass,2,pass,it draws",
        LEADING + ",1,resign,it says what it does",
        "sos;set size=3;1 write S A1;2 write O B1;1 write O A2;2 write S C1;1 write O B2;2 write O C2;1 write O A3;"
                + "2 write O B3,1,write O C3,every move ends it and another would win",
        "bulls-and-cows;1 secret 1234;2 secret 5678;1 guess 5678,2,guess 4321,it rests on a secret",
        WORDS + ",2,done,another seat is still writing"
    })
    void anyOtherMoveIsPlayedAtOnce(String record, int seat, String move, String why) throws Exception {
        assertThat(askingFirst(resume(record), seat, move).status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({";1 done,2", ";2 done,1"})
    void theLastDoneAsksAlikeWhoeverWouldWin(String done, int seat) throws Exception {
        assertThat(askingFirst(resume(WORDS + done), seat, "done").reason())
                .isEqualTo("This move ends the match at once. Only then will you see the result.");
    }

    @Test
    void pipedInputIsNotAsked() throws Exception {
        assertThat(arkush.pipe("ground\n", "resume", resume(LEADING)).out())
                .contains("Player 2 wins")
                .doesNotContain(LOSES);
    }

    private Client.Reply askingFirst(String id, int seat, String move) {
        return operator.post("matches/" + id + "/moves", Map.of("seat", seat, "move", move, "warn", true));
    }

    private static String resume(String lines) throws Exception {
        String record = "game " + lines.replaceFirst(";", ";set first=1;").replace(';', '\n');
        Arkush.Result imported = arkush.pipe(record, "import", "-");
        assertThat(imported.status()).as(imported.err()).isZero();
        return imported.out().strip();
    }
}
