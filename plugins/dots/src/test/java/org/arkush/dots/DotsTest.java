package org.arkush.dots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.arkush.testkit.Positions;
import org.junit.jupiter.api.Test;

class DotsTest implements PluginChecks {
    /** Sets the first seat's X and the second's O, row by row from A1, with a pass wherever the other is to move. */
    private static Playtest drawn(String rows, String... headers) {
        Playtest match =
                Playtest.of("game dots", "set width=9", "set height=9", "set first=1", String.join("\n", headers));
        List<String> lines = Splitter.on('/').splitToList(rows);
        for (char sign : new char[] {'O', 'X'}) {
            for (int row = 0; row < lines.size(); row++) {
                for (int column = 0; column < lines.get(row).length(); column++) {
                    if (lines.get(row).charAt(column) == sign) {
                        dot(match, sign == 'X' ? 1 : 2, (char) ('A' + column) + "" + (row + 1));
                    }
                }
            }
        }
        return match;
    }

    private static List<String> dot(Playtest match, int seat, String point) {
        if (!match.waiting().contains(seat)) {
            match.play(3 - seat, "pass");
        }
        return match.play(seat, "dot " + point);
    }

    private static List<String> scores(Playtest match) {
        return ((GridPanel) match.scene(0).panels().get(0))
                .tallies().stream()
                        .map(tally -> match.say(tally.label()).substring(10))
                        .toList();
    }

    @Test
    void aRingMayRunAslantAndTakesTheFreePointsInsideToo() {
        Playtest match = drawn(".XX/XO.X/.X");

        assertThat(dot(match, 1, "C3")).containsExactly("dot", "captured");
        assertThat(scores(match)).containsExactly("1", "0");
        assertThat(match.refusal(2, "dot C2")).isEqualTo("C-2 is inside a captured area.");
        assertThat(match.refusal(2, "dot B2")).isEqualTo("There is a dot on B-2 already.");
    }

    @Test
    void aRegionThatReachesTheEdgeIsNotClosed() {
        assertThat(scores(drawn("XOX/.X"))).containsExactly("0", "0");
    }

    @Test
    void anEmptyRingIsATrapUnlessTheDotItselfCaptures() {
        Playtest trap = drawn(".X/X.X/.X");
        assertThat(dot(trap, 2, "B2")).containsExactly("dot", "captured");
        assertThat(scores(trap)).containsExactly("1", "0");

        Playtest breakout = drawn(".XO/X.XO/.XO");
        dot(breakout, 2, "B2");
        assertThat(scores(breakout)).containsExactly("0", "1");
    }

    @Test
    void theRingIsTheTightestThatVisitsNoDotTwice() {
        Playtest match = drawn(".XXXXX/X..X..X/X..X..X/XO....X/.XXXXX");
        Area area = Area.enclosing(new Cell(1, 3), Seat.ONE, chartOf(".XXXXX./X..X..X/X..X..X/XO....X/X.....X/.XXXXX."))
                .orElseThrow();

        assertThat(scores(match)).containsExactly("1", "0");
        assertThat(area.ring())
                .contains(new Cell(3, 1))
                .doesNotContain(new Cell(3, 0), new Cell(3, 2))
                .doesNotHaveDuplicates();
        assertThat(area.inside().contains(new Cell(3, 2))).isTrue();
    }

    @Test
    void dotsInASwallowedAreaStopCountingAndStayOutOfPlay() {
        Playtest match = drawn("/..X/.XOX/..X");
        List.of("C1", "B2", "A3", "B4", "C5", "D4", "E3", "D2").forEach(point -> dot(match, 2, point));

        assertThat(scores(match)).containsExactly("0", "4");
        assertThat(match.history(0)).endsWith("Player 2 captures 4 dots.");
    }

    @Test
    void twoPassesEndItAndOnlyALeaderMayGroundAtTheCostOfWhatIsLoose() {
        assertThat(Playtest.of("game dots", "set first=1", "1 pass", "2 pass").winners())
                .isEmpty();

        Playtest loose = drawn(".X/XOX/.X");
        assertThat(loose.refusal(2, "ground")).isEqualTo("Only the player who is ahead may ground.");
        loose.play(2, "pass");
        loose.play(1, "ground");
        assertThat(scores(loose)).containsExactly("0", "2");
        assertThat(loose.winners()).containsExactly(2);

        Playtest firm = drawn(".XX/XOX/XX");
        firm.play(2, "pass");
        assertThat(firm.botMove(1, Bot.Level.HARD)).matches("ground|pass");
        firm.play(1, "ground");
        assertThat(firm.winners()).containsExactly(1);
    }

    @Test
    void everyKindOfMoveIsToldInASentence() {
        assertThat(Playtest.of("game dots", "set first=1", "1 dot A1", "2 pass", "1 pass")
                        .history(0))
                .containsExactly(
                        "Player 1 puts a dot on A-1.",
                        "Player 2 passes.",
                        "Player 1 passes too, so the match is over.");
        Playtest ahead = drawn(".XX/XOX/XX");
        ahead.play(2, "pass");
        ahead.play(1, "ground");
        assertThat(ahead.history(0)).endsWith("Player 1 grounds, which ends the match.");
    }

    @Test
    void sparePointsAreNoLeadToGroundOn() {
        assertThat(drawn("", "set seat1.head-start=big").refusal(1, "ground"))
                .startsWith("You cannot ground while only your head start");

        Playtest ahead = drawn(".XX/XOX/XX", "set seat1.head-start=big");
        ahead.play(2, "pass");
        ahead.play(1, "ground");
        assertThat(scores(ahead)).containsExactly("5", "0");

        Playtest behind = drawn(".XX/XOX/XX", "set seat2.head-start=big");
        behind.play(2, "pass");
        assertThat(behind.refusal(1, "ground")).isEqualTo("Only the player who is ahead may ground.");
    }

    @Test
    void aPassEndsTheTurnSoThatNobodyPassesTwice() {
        assertThat(drawn("", "set seat1.extra-moves=1", "1 pass").waiting()).containsExactly(2);
    }

    @Test
    void aMatchFromAnEarlierReleaseKeepsItsResult() {
        String header = "arkush 1.1.0\nset seat1.spare-points=4\nset seat1.extra-moves=1";

        assertThat(drawn("", header, "1 ground").winners()).containsExactly(1);
        assertThat(drawn("", header, "1 pass", "1 pass").winners()).containsExactly(1);
    }

    @Test
    void afterGroundingTheLostDotsAreCrossedOutAndALostRingIsGone() {
        Playtest match = drawn(".X/XOX/.X");
        match.play(2, "pass");
        match.play(1, "ground");
        List<GridMark> marks = ((GridPanel) match.scene(0).panels().get(0)).marks();

        assertThat(scores(match)).containsExactly("0", "2");
        assertThat(marks)
                .filteredOn(mark -> match.say(mark.label()).equals("lost by grounding, a point for Player 2"))
                .flatExtracting(mark -> mark.place().cells())
                .containsExactlyInAnyOrder(new Cell(2, 1), new Cell(1, 2));
        assertThat(marks).noneMatch(mark -> mark.figure() instanceof Figure.Path);
    }

    @Test
    void theCrossGivesTheFirstMoverTheFallingDiagonalAndAWidePageHasLabelsPastZ() {
        Playtest match = Playtest.of("game dots-notebook", "set start=cross", "set first=2", "2 dot am32", "1 dot 1АА");

        assertThat(match.record()).contains("dot AM-32", "dot AA-1");
        assertThat(match.refusal(2, "dot AN1")).startsWith("There is no column AN");
        assertThat(((GridPanel) match.scene(0).panels().get(0)).marks())
                .filteredOn(mark -> mark.ink() == Ink.ENEMY)
                .flatExtracting(mark -> mark.place().cells())
                .containsExactly(new Cell(18, 15), new Cell(19, 16), new Cell(38, 31));
    }

    @Property(seed = "1", tries = 40)
    void areasNeverOverlapAndAreRingedByDotsInPlay(@ForAll long seed) {
        Page page = Positions.in(
                Positions.of("game dots", "set width=9", "set height=9").atRandom(70, seed), Page.class);

        assertThat(page.areas().stream().flatMap(area -> area.inside().cells().stream()))
                .containsExactlyInAnyOrderElementsOf(page.points().cellsWhere(point -> point >= Page.OWNED));
        assertThat(page.areas()).allSatisfy(area -> {
            assertThat(area.ring())
                    .doesNotHaveDuplicates()
                    .allMatch(dot -> page.points().at(dot) == area.side().number());
            assertThat(area.inside().cells())
                    .flatExtracting(Cell::beside)
                    .allMatch(point ->
                            area.inside().contains(point) || area.ring().contains(point));
        });
    }

    @Test
    void theComputerTakesADotAndSavesItsOwn() {
        Playtest match = drawn("//...X/..XO/...X");

        assertThat(match.botMove(2, Bot.Level.HARD)).isEqualTo("dot E-4");
        match.play(2, "dot I9");
        assertThat(match.botMove(1, Bot.Level.HARD)).isEqualTo("dot E-4");
    }

    private static Chart chartOf(String rows) {
        Chart blank = Chart.blank(Grid.latin(9, 9));
        return blank.with(Piece.drawn(rows.replace('O', '.')).cells(), none -> 1)
                .with(Piece.drawn(rows.replace('X', '.')).cells(), none -> 2);
    }
}
