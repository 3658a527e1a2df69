package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the general search to what is known of nim and Sim, which is worked out here in another way. */
class PerfectPlayTest {
    private static final String POINTS = "ABCDEF";
    private static final List<String> LINES = IntStream.range(0, 36)
            .filter(pair -> pair / 6 < pair % 6)
            .mapToObj(pair -> "join " + POINTS.charAt(pair / 6) + " " + POINTS.charAt(pair % 6))
            .toList();

    /** Each triangle has a bit for each of its lines, as a side's lines do below. */
    private static final List<Integer> TRIANGLES = IntStream.range(0, 1 << POINTS.length())
            .filter(corners -> Integer.bitCount(corners) == 3)
            .mapToObj(corners -> LINES.stream()
                    .filter(line -> line.chars()
                            .filter(point -> POINTS.indexOf(point) >= 0)
                            .allMatch(point -> (corners >> POINTS.indexOf(point) & 1) == 1))
                    .mapToInt(PerfectPlayTest::bitOf)
                    .sum())
            .toList();

    private final Map<List<Integer>, Boolean> simWins = new HashMap<>();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void hardKeepsEveryWonPositionOfNim(boolean lastLoses) {
        for (int first = 0; first <= 5; first++) {
            for (int second = first; second <= 7; second++) {
                for (int third = Math.max(1, second); third <= 9; third++) {
                    assertKeepsAWinInNim(
                            IntStream.of(first, second, third)
                                    .filter(coins -> coins > 0)
                                    .toArray(),
                            lastLoses);
                }
            }
        }
    }

    /** All first moves are alike. Every second one is tried, and the first player goes on at random. */
    @Test
    void hardKeepsTheSecondPlayersWinInSim() {
        assertKeepsTheWinInSim(1);
    }

    @Tag("release")
    @Test
    void hardKeepsThatWinWithOtherDice() {
        IntStream.rangeClosed(2, 15).forEach(this::assertKeepsTheWinInSim);
    }

    private static void assertKeepsAWinInNim(int[] rows, boolean lastLoses) {
        if (!moverWinsNim(rows, lastLoses)) {
            return;
        }
        String written =
                String.join(",", IntStream.of(rows).mapToObj(Integer::toString).toList());
        String[] move = Playtest.of(
                        Packed.library("Nim.java"),
                        "game nim",
                        "set first=1",
                        "set rows=" + written,
                        "set last=" + (lastLoses ? "loses" : "wins"))
                .botMove(1, Bot.Level.HARD)
                .split(" ", -1);
        rows[Integer.parseInt(move[1]) - 1] -= Integer.parseInt(move[2]);
        assertThat(moverWinsNim(rows, lastLoses))
                .as("the position after hard's move from %s", written)
                .isFalse();
    }

    /** Bouton's rule. */
    private static boolean moverWinsNim(int[] rows, boolean lastLoses) {
        boolean uneven = IntStream.of(rows).reduce(0, (one, other) -> one ^ other) != 0;
        return (lastLoses && IntStream.of(rows).allMatch(coins -> coins <= 1)) ? !uneven : uneven;
    }

    private void assertKeepsTheWinInSim(int seed) {
        Playtest opened = Playtest.of(Packed.library("Sim.java"), "game sim", "seed " + seed, "set first=1");
        String first = LINES.get(seed - 1);
        opened.play(1, first);
        String reply = opened.botMove(2, Bot.Level.HARD);
        opened.play(2, reply);
        for (String second : LINES.stream()
                .filter(line -> !line.equals(first) && !line.equals(reply))
                .toList()) {
            Playtest match = Playtest.of(Packed.library("Sim.java"), opened.record());
            int firsts = bitOf(first);
            int seconds = bitOf(reply);
            for (String move = second; ; move = match.randomMove(1)) {
                assertThat(moverWinsSim(firsts, seconds)).as(match.record()).isFalse();
                match.play(1, move);
                if (match.isOver()) {
                    break;
                }
                String answer = match.botMove(2, Bot.Level.HARD);
                match.play(2, answer);
                firsts |= bitOf(move);
                seconds |= bitOf(answer);
            }
            assertThat(match.winners()).containsExactly(2);
        }
    }

    private boolean moverWinsSim(int own, int others) {
        Boolean wins = simWins.get(List.of(own, others));
        if (wins == null) {
            wins = IntStream.range(0, LINES.size())
                    .map(index -> 1 << index)
                    .anyMatch(line -> ((own | others) & line) == 0
                            && !hasTriangle(own | line)
                            && !moverWinsSim(others, own | line));
            simWins.put(List.of(own, others), wins);
        }
        return wins;
    }

    private static boolean hasTriangle(int lines) {
        return TRIANGLES.stream().anyMatch(triangle -> (lines & triangle) == triangle);
    }

    private static int bitOf(String line) {
        return 1 << LINES.indexOf(line);
    }
}
