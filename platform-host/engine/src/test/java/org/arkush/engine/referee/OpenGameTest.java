package org.arkush.engine.referee;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Turns;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Tally;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.Test;

class OpenGameTest {
    private static final Seat THREE = new Seat(3);

    private Referee referee;
    private Position position;

    /** Each takes a free cell of the top row, which is worth its column's number. */
    private static class Row extends ScoringGame<List<OpenMatch.Made>> {
        @Override
        public GameInfo info() {
            return GameInfo.of("row", List.of("take")).withSeats(2, 3).alsoAlone();
        }

        @Override
        protected Paper paper(Terms terms) {
            return Paper.cells(3, 2);
        }

        @Override
        protected List<OpenMatch.Made> begin(Paper paper, Terms terms) {
            return List.of();
        }

        @Override
        protected List<ListedMove> moves(List<OpenMatch.Made> made, Seat side) {
            return Stream.of(0, 1, 2)
                    .map(column -> ListedMove.of("take", new Cell(column, 0)))
                    .filter(move -> made.stream().noneMatch(each -> each.move().equals(move)))
                    .toList();
        }

        @Override
        protected List<OpenMatch.Made> after(List<OpenMatch.Made> made, Seat side, ListedMove move) {
            return Immutables.plus(made, new OpenMatch.Made(side, move, 0));
        }

        @Override
        protected int score(List<OpenMatch.Made> made, Seat side) {
            return made.stream()
                    .filter(each -> each.side().equals(side))
                    .mapToInt(each -> each.move().cell().column() + 1)
                    .sum();
        }
    }

    private static final class Golf extends Row {
        @Override
        protected boolean fewestWin() {
            return true;
        }
    }

    @Test
    void aMoveThatARuleAddsIsOfferedAndPlayedByTheGame() {
        ListedMove added = ListedMove.of("take", new Cell(2, 1));
        start(
                new Row(),
                rules -> rules.adjust(
                        OpenGames.MOVES.about(Seat.ONE), (match, open, table) -> Immutables.plus(open, added)));
        assertThat(((OpenView) referee.view(position, Viewer.at(Seat.ONE))).open())
                .contains(added);

        play(1, "take C2");

        assertThat(tallies()).map(text -> text.arguments().get(1)).containsExactly(3, 0);
        assertThat(refusalOf(() -> play(2, "take C2"))).contains("cannot be played now");
    }

    @Test
    void aRuleThatListsAMoveWithAnUnknownVerbIsToldHowToAddOne() {
        Consumer<Amendments> passing = rules ->
                rules.adjust(OpenGames.MOVES, (match, open, table) -> Immutables.plus(open, ListedMove.of("pass")));

        assertThatThrownBy(() -> start(new Row(), passing)).isInstanceOfSatisfying(PluginFault.class, fault -> {
            assertThat(fault.reason().arguments()).containsExactly("house 1.0.0");
            assertThat(fault.thrown()).hasMessageContainingAll("no verb \"pass\"", "rules.add");
        });
    }

    @Test
    void aRuleMakesASeatMissATurn() {
        start(new Row(), rules -> rules.react("take", (event, now) -> List.of(Turns.miss(THREE, 1))), "players=3");
        play(1, "take A1");
        play(2, "take B1");
        assertThat(position.status()).isEqualTo(Status.awaiting(Seat.ONE));
    }

    @Test
    void seatsThatTieAfterAResignationShareTheWin() {
        start(new Row(), rules -> {}, "players=3");
        play(3, "resign");
        play(1, "take A1");
        play(2, "take C1");
        play(1, "take B1");
        assertThat(position.status()).isEqualTo(Status.wonBy(Seat.ONE, Seat.TWO));
    }

    @Test
    void whereTheFewestWinAHeadStartIsTakenOffAndASeatThatResignedCannotWin() {
        start(new Golf(), rules -> {}, "players=3", "seat3.spare-points=2");
        play(1, "take A1");
        play(1, "resign");
        play(2, "take B1");
        play(3, "take C1");
        assertThat(position.status()).isEqualTo(Status.wonBy(THREE));
    }

    @Test
    void aloneTheScoreIsTheResultAndAGameThatIsOnlyForOneHasNoWinner() {
        assertThat(alone(new Row(), "players=1")).isEqualTo(Status.finishedWith(6));
        assertThat(alone(new Golf(), "players=1")).isEqualTo(Status.finishedIn(6));
        assertThat(alone(new Row() {
                    @Override
                    public GameInfo info() {
                        return super.info().withSeats(1, 1);
                    }
                }))
                .isEqualTo(Status.finishedWith(6).withoutWinners());
    }

    @Test
    void aCheckIsRunForEachSeatThatTheLotMayDraw() {
        Row picky = new Row() {
            @Override
            public void check(Terms terms) {
                if (firstSide(terms).equals(Seat.TWO)) {
                    throw new Refusal(Text.verbatim("Not the second."));
                }
            }
        };

        assertThat(refusalOf(() -> start(picky, rules -> {}, "first=lot"))).isEqualTo("Not the second.");
        assertThat(refusalOf(() -> start(picky, rules -> {}, "first=2"))).isEqualTo("Not the second.");
        start(picky, rules -> {}, "first=1");
        assertThat(position.status()).isEqualTo(Status.awaiting(Seat.ONE));
    }

    @Test
    void aSceneKnowsWhomTheLotDrew() {
        Row telling = new Row() {
            @Override
            protected List<Tally> tallies(List<OpenMatch.Made> made, OpenMatch match, Terms terms) {
                return List.of(new Tally(Text.of("first", firstSide(terms)), List.of()));
            }
        };
        start(telling, rules -> {}, "first=lot");
        referee = Stream.iterate(0, seed -> seed + 1)
                .map(seed -> new Referee(referee.setup(), Seed.of(seed)))
                .filter(drawn -> drawn.first().equals(Seat.TWO))
                .findFirst()
                .orElseThrow();
        position = referee.start();

        assertThat(tallies()).containsExactly(Text.of("first", Seat.TWO));
    }

    private Status alone(Row game, String... settings) {
        start(game, rules -> {}, settings);
        Stream.of("A1", "B1", "C1").forEach(cell -> play(1, "take " + cell));
        return position.status();
    }

    private void start(Row game, Consumer<Amendments> amendments, String... settings) {
        Proposal proposal = Proposal.of("row")
                .with(List.of("house"), Map.of("first", "1"))
                .with(
                        List.of(),
                        Stream.of(settings)
                                .map(RecordReader::keyAndValue)
                                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
        referee = new Referee(
                Setup.of(proposal, Pebbles.catalogue(game, Pebbles.rule(RuleInfo.of("house", "row"), amendments))),
                Seed.ZERO);
        position = referee.start();
    }

    private void play(int seat, String move) {
        position = referee.play(position, new Seat(seat), Move.of(move)).position();
    }

    private List<Text> tallies() {
        return ((GridPanel) referee.scene(position, Viewer.SPECTATOR).panels().get(0))
                .tallies().stream().map(Tally::label).toList();
    }
}
