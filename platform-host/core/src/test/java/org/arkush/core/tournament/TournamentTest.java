package org.arkush.core.tournament;

import static org.arkush.core.support.TestServer.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.core.people.Person;
import org.arkush.engine.setup.Proposal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7, 8, 14, 15})
    void aRoundRobinHasEveryPairOnceInTheFewestRoundsAndSharesOutTheBeginnings(int size) {
        Club club = playedOut(club(Format.ROUND_ROBIN, 0, size), TournamentTest::earlierWins);

        assertThat(club.meeting().rounds()).hasSize(size - 1 + size % 2);
        assertThat(pairsOf(club)).hasSize(size * (size - 1) / 2).doesNotHaveDuplicates();
        assertThat(balancesOf(club)).allMatch(balance -> Math.abs(balance) <= 1);
        assertThat(Table.of(club))
                .allMatch(row -> row.points() == size - row.member().id());
    }

    @Test
    void inARoundRobinALateComerMeetsEverybodyWhoIsLeft() {
        Club club =
                round(round(club(Format.ROUND_ROBIN, 0, 6), TournamentTest::earlierWins), TournamentTest::earlierWins);
        club = playedOut(withdrawing(club, 2).joinedBy(Person.guest("late"), "Late"), TournamentTest::earlierWins);

        assertThat(pairsOf(club)).doesNotHaveDuplicates().hasSize(15 + 2);
        assertThat(club.meeting().rounds()).hasSize(2 + 5);
    }

    @ParameterizedTest
    @CsvSource({"4, 3", "5, 5", "6, 4", "6, 5", "7, 3", "7, 6", "8, 7", "10, 8", "14, 5", "15, 9", "41, 6"})
    void aSwissRepeatsNoPairingAndNoBye(int size, int rounds) {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            List<Result> results = List.of(Result.FIRST_WON, Result.SECOND_WON, Result.DRAW);
            Club club = playedOut(club(Format.SWISS, rounds, size), board -> results.get(random.nextInt(3)));

            assertThat(club.meeting().rounds()).hasSize(rounds);
            assertThat(club.meeting().boards().map(board -> Set.copyOf(board.members())))
                    .hasSize(rounds * ((size + 1) / 2))
                    .doesNotHaveDuplicates();
            // A long Swiss in which all meet has no choice of pairs at its end, and both may be due the same seat.
            int mostUneven = rounds >= 7 && rounds == size - 1 ? 3 : 2;
            assertThat(balancesOf(club)).as("seed %s", seed).allMatch(balance -> Math.abs(balance) <= mostUneven);
        }
    }

    @Test
    void aSwissPairsHalfAgainstHalfAndThenLikeWithLikeAndGivesTheByeToTheLast() {
        Club club = round(club(Format.SWISS, 3, 9), TournamentTest::earlierWins);

        assertThat(pairsOf(club)).containsExactly(Set.of(1, 5), Set.of(2, 6), Set.of(3, 7), Set.of(4, 8));
        assertThat(club.meeting().latest()).contains(Board.bye(9));
        Set<Integer> leaders = Set.of(1, 2, 3, 4, 9);
        assertThat(club.nextRound())
                .filteredOn(board -> leaders.containsAll(board.members()))
                .hasSize(2)
                .noneMatch(Board::isBye);
    }

    @Test
    void aSwissWithMoreRoundsThanOpponentsRepeatsOnlyThen() {
        Club club = playedOut(club(Format.SWISS, 5, 4), TournamentTest::earlierWins);

        assertThat(pairsOf(club)).hasSize(10);
        assertThat(pairsOf(club).subList(0, 6)).doesNotHaveDuplicates();
    }

    @Test
    void tiesInASwissAreBrokenByBuchholzAndThenSonnebornBerger() {
        Club club = club(Format.SWISS, 2, 5);
        club = club.with(club.meeting()
                .withRound(List.of(won(1, 2), Board.between(3, 4).endedAs(Result.DRAW), Board.bye(5)))
                .withRound(List.of(won(5, 1), won(2, 3), Board.bye(4))));

        assertThat(Table.of(club))
                .extracting(row -> row.member().id() + ": " + row.values())
                .containsExactly(
                        "5: [2.0, 3.0, 3.0, 0.0, 1.0]",
                        "4: [1.5, 2.0, 1.75, 0.0, 0.0]",
                        "1: [1.0, 3.0, 1.0, 0.0, 1.0]",
                        "2: [1.0, 1.5, 0.5, 0.0, 1.0]",
                        "3: [0.5, 2.5, 0.75, 0.0, 0.0]");
    }

    @Test
    void inARoundRobinTheDirectEncounterDecidesAndACircleOfWinsSharesThePlace() {
        Club four = club(Format.ROUND_ROBIN, 0, 4);
        four = four.with(
                four.meeting().withRound(List.of(won(2, 1), won(1, 3), won(1, 4), won(2, 3), won(4, 2), won(3, 4))));
        Club three = club(Format.ROUND_ROBIN, 0, 3);
        three = three.with(three.meeting().withRound(List.of(won(1, 2), won(2, 3), won(3, 1))));

        assertThat(Table.of(four)).extracting(row -> row.member().id()).containsExactly(2, 1, 3, 4);
        assertThat(Table.of(three)).extracting(Table.Row::place).containsExactly(1, 1, 1);
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "3, 2", "5, 3", "8, 3", "13, 4"})
    void aKnockoutKeepsItsFirstSeedsApartUntilTheFinal(int size, int rounds) {
        Club club = playedOut(club(Format.KNOCKOUT, 0, size), TournamentTest::earlierWins);

        assertThat(club.meeting().rounds()).hasSize(rounds);
        assertThat(pairsOf(club)).hasSize(size - 1).endsWith(Set.of(1, 2));
        assertThat(Table.of(club).subList(0, 2)).extracting(Table.Row::place).containsExactly(1, 2);
    }

    @Test
    void aDrawnKnockoutMatchIsPlayedAgainWithTheOtherBeginningUnlessOneHasLeft() {
        Club drawn = round(club(Format.KNOCKOUT, 0, 2), board -> Result.DRAW);

        assertThat(drawn.isOver()).isFalse();
        assertThat(refusalOf(drawn::nextRound)).isEqualTo("club.round-not-over");
        assertThat(drawn.replaysDue()).containsExactly(Board.between(2, 1));
        Club left = withdrawing(drawn, 1);
        assertThat(left.isOver()).isTrue();
        assertThat(Table.of(left)).extracting(row -> row.member().id()).containsExactly(2, 1);
    }

    @Test
    void aFinalistWhoseOpponentLeavesWinsTheKnockoutAlone() {
        Club club = withdrawing(round(club(Format.KNOCKOUT, 0, 4), TournamentTest::earlierWins), 1);

        assertThat(club.isOver()).isTrue();
        assertThat(Table.of(club))
                .extracting(row -> row.place() + ": " + row.member().id())
                .containsExactly("1: 2", "2: 1", "3: 3", "3: 4");
    }

    @Test
    void closingABoardKeepsAResultThatCameInJustBefore() {
        Club club = club(Format.SWISS, 1, 4);
        Board finished = won(1, 2).playedIn("finished");
        Board open = Board.between(3, 4).playedIn("open");
        club = club.with(club.meeting().withRound(List.of(finished, open)));

        assertThat(club.closing("finished", Result.VOID)
                        .closing("open", Result.VOID)
                        .meeting()
                        .latest())
                .containsExactly(finished, open.decidedAs(Result.VOID));
    }

    @Test
    void aLateComerToAKnockoutHasToPlayTheirWayIn() {
        Club club =
                round(club(Format.KNOCKOUT, 0, 4), TournamentTest::earlierWins).joinedBy(Person.guest("late"), "Late");

        assertThat(club.nextRound()).extracting(Board::members).containsExactly(List.of(5, 2), List.of(1));
    }

    @Test
    void theComputerPlaysEachOfAnOddFieldOnceAndIsNotInTheTable() {
        Club club = playedOut(club(Format.ROUND_ROBIN, 0, 5, Optional.of(Bot.Level.EASY)), TournamentTest::earlierWins);

        assertThat(club.meeting().boards()).noneMatch(Board::isBye);
        assertThat(pairsOf(club)).hasSize(15).doesNotHaveDuplicates();
        assertThat(Table.of(club)).hasSize(5);
    }

    @Test
    void namesakesAreNumberedWhateverTheirCaseOrLength() {
        Roster roster = Roster.ledBy(Person.OPERATOR, "CODE");
        for (String name : List.of("Olia", "OLIA", " olia ", "Olia 2", "я".repeat(40), "я".repeat(40))) {
            roster = roster.joinedBy(Person.guest(name), name);
        }

        assertThat(roster.members())
                .extracting(Member::name)
                .containsExactly("Olia", "OLIA 2", "olia 3", "Olia 2 2", "я".repeat(40), "я".repeat(38) + " 2");
    }

    private static Club club(Format format, int rounds, int size) {
        return club(format, rounds, size, Optional.empty());
    }

    private static Club club(Format format, int rounds, int size, Optional<Bot.Level> computer) {
        Plan plan = new Plan("Club", format, rounds, computer, Proposal.of("tally"));
        Club club = new Club("id", 0, plan, Roster.ledBy(Person.OPERATOR, "CODE"), Meeting.NOT_BEGUN, List.of());
        for (int id = 1; id <= size; id++) {
            club = club.joinedBy(Person.guest("device " + id), "Member " + id);
        }
        return club;
    }

    private static Club round(Club club, Function<Board, Result> results) {
        return club.with(club.meeting()
                .withRound(club.nextRound())
                .changing(board -> board.isPlaying() ? board.endedAs(results.apply(board)) : board));
    }

    private static Club playedOut(Club club, Function<Board, Result> results) {
        return club.isOver() ? club : playedOut(round(club, results), results);
    }

    private static Club withdrawing(Club club, int member) {
        return club.with(club.roster().changing(member, same -> same.withdrawn(true)));
    }

    private static Result earlierWins(Board board) {
        return Result.wonBy(board.members().get(0) < board.members().get(1) ? Seat.ONE : Seat.TWO);
    }

    private static Board won(int winner, int loser) {
        return Board.between(winner, loser).endedAs(Result.FIRST_WON);
    }

    private static List<Set<Integer>> pairsOf(Club club) {
        return club.meeting()
                .boards()
                .filter(board -> !board.isBye())
                .map(board -> Set.copyOf(board.members()))
                .toList();
    }

    /** For each member, the matches begun less the matches not begun. */
    private static IntStream balancesOf(Club club) {
        return club.roster().active().stream()
                .mapToInt(member -> club.meeting().boardsOf(member).stream()
                        .filter(board -> !board.isBye())
                        .mapToInt(board -> board.seatOf(member).equals(Seat.ONE) ? 1 : -1)
                        .sum());
    }
}
