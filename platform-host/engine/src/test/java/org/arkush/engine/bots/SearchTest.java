package org.arkush.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGame;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.open.Solver;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.Test;

class SearchTest {
    /** Every move is as good as any other, and the game calls the third the best. */
    private static final class Row extends OpenGame<List<ListedMove>> {
        @Override
        public GameInfo info() {
            return GameInfo.of("row", List.of("mark"));
        }

        @Override
        protected Paper paper(Terms terms) {
            return Paper.cells(9, 1);
        }

        @Override
        protected List<ListedMove> begin(Paper paper, Terms terms) {
            return paper.everywhere("mark");
        }

        @Override
        protected List<ListedMove> moves(List<ListedMove> free, Seat side) {
            return free;
        }

        @Override
        protected List<ListedMove> after(List<ListedMove> free, Seat side, ListedMove move) {
            return Immutables.minus(free, move);
        }

        @Override
        protected List<ListedMove> best(List<ListedMove> free, OpenMatch match) {
            return List.of(free.get(2));
        }
    }

    private record Seventh(String game) implements Solver {
        @Override
        public List<ListedMove> best(OpenView view, Terms terms) {
            return List.of(view.open().get(6));
        }
    }

    @Test
    void hardTakesASolversWordAndWithoutOneTheGames() {
        assertThat(hardsMove(Pebbles.catalogue(new Row(), new Seventh("row")))).isEqualTo("mark G-1");
        assertThat(hardsMove(Pebbles.catalogue(new Row()))).isEqualTo("mark C-1");
    }

    private static String hardsMove(Catalogue catalogue) {
        Setup setup = Setup.of(Proposal.of("row"), catalogue);
        Referee referee = new Referee(setup, Seed.ZERO);
        Position start = referee.start();
        return new BotTurn(referee, start, Lookahead.moverIn(start))
                .ask(setup.botFor(Bot.Level.HARD), Bot.Level.HARD)
                .toString();
    }
}
