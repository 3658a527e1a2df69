package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.api.Bot;
import org.arkush.app.support.OneFile;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games with a secret, and their computer, under house rules that it has never met. */
class SecretGamesIT {
    private static final String NUMBERS = "seed 1\n1 secret 1234\n2 secret 5678";

    @TempDir
    Path scratch;

    @Test
    void theComputerLearnsFromScansThatARuleMakesForIt() throws IOException {
        Playtest match = OneFile.played(scratch, "fox-hunt", """
            rules.react(Event.MATCH_STARTS, (start, now) -> Grid.latin(10, 10).cells().stream().filter(cell -> cell.row() % 3 == 0)
                .map(cell -> org.arkush.foxhunt.FoxHunt.scan(Seat.ONE, cell)).toList());""", "set players=1", "seed 1");

        match.playOut((play, seat) -> play.botMove(seat, Bot.Level.NORMAL));

        // Forty bearings leave one layout, so no scan is wasted.
        assertThat(count(match, "found")).isPositive().isEqualTo(count(match, "bearing"));
    }

    @Test
    void theComputerFindsASecretThatARuleHasChanged() throws IOException {
        Playtest match = OneFile.played(
                scratch,
                "bulls-and-cows",
                "rules.add(\"act\", (seat, move, now) -> List.of(BullsAndCows.keep(seat, \"9012\")));",
                NUMBERS,
                "1 guess 5670",
                "2 guess 9876",
                "1 guess 5687",
                "2 act");

        match.playOut((play, seat) -> seat == 1 ? play.botMove(seat, Bot.Level.NORMAL) : "guess 9876");

        assertThat(match.winners()).containsExactly(1);
        assertThat(count(match, "guess")).isLessThan(40);
    }

    @Test
    void aRuleThatAnswersByTheSecretTellsTheComputerNothingMore() throws IOException {
        String peeks = """
            rules.adjust(BullsAndCows.ANSWER, (guess, told, table) ->
                ((Situation) table).state(Duel.class).secrets().get(guess.by().opponent()).isEmpty() ? guess : told);""";
        String moves = "1 guess 0129\n2 guess 9876";
        Playtest one =
                OneFile.played(Files.createDirectory(scratch.resolve("one")), "bulls-and-cows", peeks, NUMBERS, moves);
        Playtest other = OneFile.played(
                Files.createDirectory(scratch.resolve("other")),
                "bulls-and-cows",
                peeks,
                NUMBERS.replace("5678", "8765"),
                moves);

        assertThat(one.botMove(1, Bot.Level.HARD)).isEqualTo(other.botMove(1, Bot.Level.HARD));
    }

    @Test
    void noLastTurnIsAnnouncedIfARuleLetsTheMatchGoOn() throws IOException {
        Playtest match = OneFile.played(
                scratch,
                "bulls-and-cows",
                "rules.adjust(BullsAndCows.OUTCOME, (duel, end, table) -> end.filter(any -> duel.guesses().size() > 5));",
                NUMBERS,
                "1 guess 5678");

        assertThat(match.waiting()).containsExactly(2);
        assertThat(match.scene(2).status()).isEmpty();
    }

    private static long count(Playtest match, String kind) {
        return match.events().stream()
                .filter(event -> event.kind().equals(kind))
                .count();
    }
}
