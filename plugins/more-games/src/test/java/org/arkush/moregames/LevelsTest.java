package org.arkush.moregames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The general search in the games with no secrets. The release run prints the figures of docs/bots.md. */
class LevelsTest {
    @ParameterizedTest
    @CsvSource({
        "Nim,nim,40",
        "Sim,sim,20",
        "Snakes,snakes,40",
        "Dandelions,dandelions,20",
        "Twixt,twixt,2",
        "BlackHole,black-hole,30",
        "LizardsAndSnakes,lizards-and-snakes,16"
    })
    void theLowerLevelsBeatOneAnotherInOrder(String source, String game, int games) {
        assertBeats(source, game, Bot.Level.NORMAL, Bot.Level.EASY, games);
        assertBeats(source, game, Bot.Level.EASY, Bot.Level.GENTLE, games);
    }

    @Tag("release")
    @ParameterizedTest
    @CsvSource({
        "Nim,nim",
        "Sim,sim",
        "Snakes,snakes",
        "Dandelions,dandelions",
        "Twixt,twixt",
        "BlackHole,black-hole",
        "LizardsAndSnakes,lizards-and-snakes"
    })
    void allTheLevelsBeatOneAnotherInOrder(String source, String game) {
        assertBeats(source, game, Bot.Level.HARD, Bot.Level.NORMAL, 10);
        assertBeats(source, game, Bot.Level.NORMAL, Bot.Level.EASY, 60);
        assertBeats(source, game, Bot.Level.EASY, Bot.Level.GENTLE, 60);
    }

    @Test
    void hardMakesEightyLinesInMorpion() {
        assertThat(linesInMorpion(Bot.Level.HARD, 1).getMin()).isGreaterThanOrEqualTo(80);
    }

    @Tag("release")
    @Test
    void eachLevelMakesMoreLinesInMorpionThanTheOneBelow() {
        List<IntSummaryStatistics> lines = Stream.of(Bot.Level.values())
                .map(level -> linesInMorpion(level, level == Bot.Level.HARD ? 10 : 20))
                .toList();
        assertThat(lines).map(IntSummaryStatistics::getAverage).isSorted().doesNotHaveDuplicates();
        assertThat(lines.get(3).getMin()).isGreaterThanOrEqualTo(80);
    }

    private static void assertBeats(String source, String game, Bot.Level stronger, Bot.Level weaker, int games) {
        List<List<Integer>> winners = IntStream.rangeClosed(1, games)
                .mapToObj(seed -> Playtest.of(
                                Packed.library(source + ".java"),
                                "game " + game,
                                "seed " + seed,
                                "set first=" + (1 + seed % 2))
                        .playOut((match, seat) -> match.botMove(seat, seat == 1 ? stronger : weaker))
                        .winners())
                .toList();
        long won = winners.stream().filter(List.of(1)::equals).count();
        long lost = winners.stream().filter(List.of(2)::equals).count();
        System.out.printf("%s, %s and %s: %d-%d-%d%n", game, stronger, weaker, won, lost, games - won - lost);
        assertThat(won).as("%s against %s in %s", stronger, weaker, game).isGreaterThan(lost);
    }

    private static IntSummaryStatistics linesInMorpion(Bot.Level level, int games) {
        IntSummaryStatistics lines = new IntSummaryStatistics();
        for (int seed = 1; seed <= games; seed++) {
            Playtest match = Playtest.of(Packed.library("Morpion.java"), "game morpion", "seed " + seed);
            int drawn = 0;
            for (; !match.isOver(); drawn++) {
                match.play(1, match.botMove(1, level));
            }
            lines.accept(drawn);
        }
        System.out.printf("morpion, %s: %s%n", level, lines);
        return lines;
    }
}
