package org.arkush.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Messages;
import org.junit.jupiter.api.Test;

class ArenaTest {
    private static final Contribution GAME = plugin("pebbles", new Pebbles(), new Taker(1, Set.of(Bot.Level.values())));
    private static final Contribution BETTER_BOT = plugin("better", new Taker(4, Set.of(Bot.Level.HARD)));

    /** Leaves a multiple of its period if it can, which for a period of 4 is perfect play. */
    private record Taker(int period, Set<Bot.Level> levels) implements Bot<Pebbles.Heap> {
        @Override
        public String game() {
            return "pebbles";
        }

        @Override
        public Move choose(Pebbles.Heap heap, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
            return Move.of("take " + Math.max(1, heap.left() % period));
        }
    }

    @Test
    void anotherPluginsBotPlaysItsLevelInPlaceOfTheGamesOwnWhicheverLoadsFirst() {
        Catalogue alone = Catalogue.EMPTY.with(GAME);
        assertThat(arena(alone).play(Seed.ZERO, 1).status()).isEqualTo(Status.wonBy(Seat.TWO));
        for (Catalogue both :
                List.of(alone.with(BETTER_BOT), Catalogue.EMPTY.with(BETTER_BOT).with(GAME))) {
            assertThat(arena(both).play(Seed.ZERO, 1).status()).isEqualTo(Status.wonBy(Seat.ONE));
            assertThat(both.botsFor("pebbles", Bot.Level.NORMAL)).isEqualTo(alone.botsFor("pebbles", Bot.Level.NORMAL));
        }
    }

    @Test
    void seriesWithNeighbouringSeedsShareNoGames() {
        Arena arena = arena(Catalogue.EMPTY.with(GAME));
        assertThat(IntStream.range(0, 20)
                        .mapToObj(index -> arena.play(Seed.of(index / 10), index % 10)
                                .record()
                                .seed()))
                .doesNotHaveDuplicates();
    }

    private static Arena arena(Catalogue catalogue) {
        Setup setup = Setup.of(Proposal.of("pebbles").with(List.of(), Map.of("first", "1")), catalogue);
        return new Arena(setup, Player.parseAll("bot:hard,bot:normal"), 100);
    }

    private static Contribution plugin(String id, Object... extensions) {
        return new Contribution(new PluginId(id, "1.0.0"), List.of(extensions), Messages.NONE, Map.of());
    }
}
