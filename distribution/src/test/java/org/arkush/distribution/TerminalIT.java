package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.arkush.distribution.support.Packaged;
import org.arkush.distribution.support.Tmux;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("terminal")
class TerminalIT {
    private static final String PLAY =
            "\"$ARKUSH\" play sea-battle --set width=5 --set height=5 --set fleet=2,1 --set first=1";

    @TempDir
    Path home;

    @Test
    void twoPeoplePlayAWholeGameAndNoFleetIsLeftInTheScrollBackOrTheHistory() throws IOException {
        try (Tmux terminal = new Tmux(Packaged.withHome(home))) {
            terminal.type(PLAY + " --seats human,human");
            takeTheKeyboard(terminal, 1);
            terminal.type("place A1:B1 E5");
            hideTheFleet(terminal);
            terminal.await("Player 2 takes the keyboard.*>");
            terminal.type("takeback");
            takeTheKeyboard(terminal, 1);
            terminal.press("Up", "Enter");
            hideTheFleet(terminal);
            takeTheKeyboard(terminal, 2);
            terminal.type("place A1:B1 E5");
            hideTheFleet(terminal);
            terminal.await("Player 1>");
            terminal.press("Up", "Up");
            terminal.await("Player 1> takeback");
            terminal.press("C-u", "p", "e", "Tab");
            terminal.await("Player 1> peek");
            terminal.press("Enter");
            assertThat(terminal.await("> peek\\s+Player 1 takes the keyboard.*>"))
                    .doesNotContain("■");
            terminal.press("Enter");
            hideTheFleet(terminal);
            terminal.await("press Enter.\\s+>\\s+Player 1>");
            terminal.press("f", "Tab");
            terminal.type("a1");
            terminal.await("A-1: hit.*Player 1>");
            terminal.press("Up", "Enter");
            terminal.await("already fired at A-1.\\s+Player 1>");
            assertThat(terminal.everything()).doesNotContain("■", "A1:B1").containsPattern("\033\\[[0-9;]*31m");

            terminal.type("b1");
            terminal.await("B-1: sunk.*Player 1>");
            terminal.type("e5");
            assertThat(terminal.await("Player 1 wins!.*")).contains("■");
        }
    }

    @Test
    void aMatchThatIsInterruptedIsResumedAndNoColourMeansNone() throws IOException {
        try (Tmux terminal = new Tmux(Packaged.withHome(home).with("NO_COLOR", "1"))) {
            terminal.type(PLAY);
            terminal.await("Player 1>");
            terminal.type("place A1:B1 E5");
            terminal.await("Fire at.*Player 1>");
            terminal.press("C-c");
            terminal.await("The match is saved.*[#$]");
            terminal.type("\"$ARKUSH\" resume");
            assertThat(terminal.await("Fire at.*Player 1>")).contains("■ ■ . . .");
            assertThat(terminal.everything()).doesNotContain("\033");
        }
    }

    @Test
    void anOwnGoalAsksFirst() throws IOException {
        try (Tmux terminal = new Tmux(Packaged.withHome(home))) {
            terminal.type("\"$ARKUSH\" play paper-hockey --seats human,human --set first=2 --set height=4");
            terminal.await("Player 2>");
            terminal.type("E4");
            terminal.await("Player 1>");
            terminal.type("E5");
            terminal.await("at once, and you lose.*>");
            terminal.type("n");
            terminal.await("> n.*Player 1>");
            terminal.type("E5");
            terminal.await("> n.*at once, and you lose.*>");
            terminal.type("y");
            terminal.await("Player 2 wins.*[#$]");
        }
    }

    @Test
    void onASmallScreenTheAnswerStaysInViewLinesAreLinesAndResigningAsks() throws IOException {
        try (Tmux terminal = new Tmux(Packaged.withHome(home))) {
            terminal.type("TERM=tmux-256color \"$ARKUSH\" play dots-and-boxes --seats human,human --set first=1");
            terminal.await("Player 1>");
            terminal.type("a1 b1");
            terminal.await("Player 2>");
            terminal.type("a2 b2");
            terminal.await("Player 2 joins.*Player 1>");
            assertThat(terminal.everything()).contains("───", "═══").doesNotContain("qqq");
            terminal.type("resign");
            terminal.await("Resign, and lose.*>");
            terminal.type("n");
            terminal.await("> n.*Player 1>");
            terminal.type("quit");
            terminal.await("The match is saved.*[#$]");

            terminal.type("clear; \"$ARKUSH\" play sea-battle --lang uk --seats human,bot:gentle --set first=1");
            terminal.await("Гравець 1>");
            terminal.type("place random");
            terminal.await("(?i)стріл.*Гравець 1>");
            terminal.type("Р1");
            terminal.await("Р-1: .*Гравець 1>");
        }
    }

    private static void takeTheKeyboard(Tmux terminal, int seat) throws IOException {
        terminal.await("Player " + seat + " takes the keyboard[^>]*>");
        terminal.press("Enter");
        terminal.await("Player " + seat + ">");
    }

    private static void hideTheFleet(Tmux terminal) throws IOException {
        assertThat(terminal.await("hide your sheet.*>")).contains("■");
        terminal.press("Enter");
    }
}
