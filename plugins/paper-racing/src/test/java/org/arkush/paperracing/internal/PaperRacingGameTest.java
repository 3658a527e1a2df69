package org.arkush.paperracing.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Drawing;
import org.arkush.engine.referee.Position;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.arkush.testkit.Positions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaperRacingGameTest implements PluginChecks {
    /** A level road along row 17, from the start in column F to the finish in column AA. */
    private static final String STRAIGHT = "game paper-racing\nset first=1\nset tracks.own.road=M22 80 133 80";

    private static Playtest driven(String header, String points) {
        Playtest match = Playtest.of(STRAIGHT, header);
        Splitter.on(' ')
                .omitEmptyStrings()
                .split(points)
                .forEach(point -> match.play(match.waiting().get(0), "drive " + point));
        return match;
    }

    private static List<String> reach(Playtest match, int seat) {
        Input.Cells ends = (Input.Cells) match.scene(seat).prompts().get(0).input();
        return ends.among().stream().map(ends.grid()::name).toList();
    }

    private static int rowOfTheCar(Playtest match, int seat) {
        return ((Input.Cells) match.scene(seat).prompts().get(0).input())
                        .origin()
                        .orElseThrow()
                        .row()
                + 1;
    }

    @Test
    void atSchoolALineIsWithinAStepAndAnEighthOfATurnOfTheLast() {
        assertThat(reach(driven("set players=1", ""), 1)).hasSize(16).contains("H-17", "D-15");
        assertThat(reach(driven("set players=1", "H17"), 1))
                .containsExactlyInAnyOrder("I-16", "J-15", "K-14", "I-17", "J-17", "K-17", "I-18", "J-19", "K-20");
        assertThat(driven("set players=1", "H17").refusal(1, "drive L17"))
                .startsWith("From H-17 the car can reach only");
    }

    @Test
    void smoothlyALineEndsRoundWhereTheLastWouldAgain() {
        assertThat(reach(driven("set players=1\nset steering=smooth", "G17 I16"), 1))
                .containsExactlyInAnyOrder("J-14", "K-14", "L-14", "J-15", "K-15", "L-15", "J-16", "K-16", "L-16");
    }

    @Test
    void afterTouchingTheVergeACarMissesATurnAndStartsAgainFromItsLastPointOfRoad() {
        Playtest match = driven("", "H16 H17 K13");

        assertThat(match.lastEventsWith("at")).containsExactly("drive K-13", "crash I-15");
        match.play(2, "drive J17");
        match.play(2, "drive L17");
        assertThat(reach(match, 1)).hasSize(16).contains("G-17");
    }

    @Test
    void endingOnAnotherCarIsACrashAndDrivingThroughOneIsNot() {
        assertThat(driven("", "H18 H17 J18 I18").lastEventsWith("at")).containsExactly("drive I-18");
        assertThat(driven("", "H18 G18 J18 I18 M18 L18").isOver()).isFalse();
        assertThat(driven("", "G17 G17").lastEventsWith("at")).containsExactly("drive G-17", "crash F-17");
    }

    @Test
    void withALimitOnCrashesACarIsOutAtOnce() {
        Playtest match = driven("set crashes=1\nset players=3", "");

        assertThat(match.play(1, "drive F14")).containsExactly("drive", "crash", "out");
        assertThat(match.play(2, "drive F18")).containsExactly("drive", "crash", "out");
        assertThat(match.history(0).get(1)).endsWith("and cannot be repaired again.");
        assertThat(match.winners()).containsExactly(3);
    }

    @Test
    void theRoundIsPlayedOutAndTheEarliestCrossingWins() {
        Playtest match = driven("", "H16 H17 K16 K17 O16 O17 S16 T17 W16 Z17");

        assertThat(match.play(1, "drive AB16")).containsExactly("drive", "finished");
        match.play(2, "drive AE17");
        assertThat(match.winners()).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({"1.2.0, 1", "1.1.0, 2"})
    void crossingWithATurnsFirstLineBeatsCrossingEarlyInItsSecond(String release, int winner) {
        Playtest match = driven(
                "set formula.moves-in-turn=2\narkush " + release,
                "H16 J16 H17 J17 L16 O16 L17 O17 S16 W16 R17 V17 AA16 Z17 AE17");

        assertThat(match.winners()).containsExactly(winner);
    }

    @ParameterizedTest
    @ValueSource(strings = {"M22 80 133 80", "M16 16 139 139"})
    void onAShortTrackAHeadStartDoesNotReachTheFinish(String road) {
        Playtest match = Playtest.of(
                "game paper-racing", "set first=1", "set tracks.own.road=" + road, "set seat1.head-start=big");
        while (match.waiting().contains(1)) {
            assertThat(match.play(1, match.botMove(1, Bot.Level.HARD))).doesNotContain("finished");
        }

        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void aFinishEndsTheTurnEvenIfItWouldEarnAnotherMove() {
        Playtest match =
                driven("set formula.earns-another=last_column == 28", "H16 H17 K16 K17 O16 O17 S16 T17 W16 Z17 AB16");

        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void aCarThatFinishesAndResignsLeavesTheWinToTheNext() {
        Playtest match = driven("set players=3", "");
        List<String> columns = List.of("H", "K", "O", "S", "W");
        for (String column : columns) {
            for (int seat = 1; seat <= 3; seat++) {
                match.play(seat, "drive " + column + rowOfTheCar(match, seat));
            }
        }
        match.play(1, "drive AB" + rowOfTheCar(match, 1));
        match.play(1, "resign");
        match.play(2, "drive AA" + rowOfTheCar(match, 2));
        match.play(3, "drive Z" + rowOfTheCar(match, 3));

        assertThat(match.winners()).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({"1.2.0, 10", "1.1.0, 7"})
    void aloneTheScoreIsTheMovesAndTheMissedTurnsWhateverAFormulaSays(String release, int score) {
        Positions race = Positions.of(
                STRAIGHT, "arkush " + release, "set players=1", "set penalty=3", "set formula.wins=standard");
        Position position = race.start();
        // The second of these touches the verge.
        for (String end : List.of("H-17", "K-14", "L-15", "O-15", "S-15", "X-15", "AB-15")) {
            position = race.after(
                    position,
                    Iterables.find(
                            race.moves(position),
                            move -> Track.GRID.name(move.cell()).equals(end)));
        }

        assertThat(position.status()).isEqualTo(Status.finishedIn(score));
    }

    @Test
    void backingOverTheStartOfALoopAndComingAgainIsNoLap() {
        Playtest match = Playtest.of("game paper-racing", "set players=1", "set steering=smooth");
        Cell start =
                ((Input.Cells) match.scene(1).prompts().get(0).input()).origin().orElseThrow();
        List.of(-1, -1, 0, 2).forEach(right -> match.play(1, "drive " + Track.GRID.name(start.shifted(right, 0))));

        assertThat(match.isOver()).isFalse();
    }

    @Test
    void overAPitMoreThanTwoStepsAreACrash() {
        assertThat(driven("rule pits\nset players=1", "H17 J17 L17 N17").lastEventsWith("at"))
                .containsExactly("drive N-17");
        assertThat(driven("rule pits\nset players=1", "H17 K17 O17").lastEventsWith("at"))
                .containsExactly("drive O-17", "crash O-17");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "M20 20 40 40|too short",
                "M20 20 130 130 130 20 20 130|runs into itself",
                "M20 80 130 80 130 85 20 85|no middle",
                "M20 20 130 20 M20 60 130 60|one unbroken line",
                "M20 20 150 20|goes outside its box"
            })
    void aTrackThatCannotBeDrivenIsRefusedWithItsCause(String stroke, String cause) {
        assertThat(Playtest.setupRefusal("game paper-racing", "set tracks.own.road=" + stroke))
                .get()
                .asString()
                .contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"115 130", "130 125 132 90", "100 120 110 105"})
    void aLoopThatRunsOnPastItsStartIsALoop(String overshoot) {
        String road = "M70 130 130 130 130 30 25 30 25 130 68 132 " + overshoot;
        Playtest match =
                Playtest.of("game paper-racing", "set players=1", "set crashes=1", "set tracks.own.road=" + road);
        Track track = Track.along(Drawing.read(road).strokes().get(0));

        assertThat(track.finish()).isEqualTo(track.start());
        assertThat(match.playOut((play, seat) -> play.botMove(seat, Bot.Level.NORMAL))
                        .events())
                .extracting(Event::kind)
                .endsWith("finished");
    }

    @Test
    void theRulesOfARaceAloneDoNotSayWhoGoesFirst() {
        assertThat(driven("set players=1", "").rules()).noneMatch(rule -> rule.contains("goes first"));
    }

    @Test
    void aRoadIsCarriedOnFromWhereThePenWasLifted() {
        assertThat(Playtest.setupRefusal("game paper-racing", "set tracks.own.road=M20 20 80 20 M72 21 130 20 130 130"))
                .isEmpty();
    }

    @ParameterizedTest
    @Tag("release")
    @CsvSource({"bean,smooth", "puddle,school", "snake,school", "snail,smooth"})
    void soItDoesOnTheOtherBundledTracks(String track, String steering) {
        hardDrivesAShortestRace(track, steering);
    }

    @ParameterizedTest
    @CsvSource({"oval,school", "hairpin,smooth"})
    void hardDrivesAShortestRace(String track, String steering) {
        String header = "game paper-racing\nset players=1\nset crashes=1\nset steering=%s\nset track=%s"
                .formatted(steering, track);
        Race race = Positions.in(Positions.of(header).start(), Race.class);

        assertThat(Playtest.of(header)
                        .playOut((play, seat) -> play.botMove(seat, Bot.Level.HARD))
                        .events())
                .extracting(Event::kind)
                .endsWith("finished")
                .hasSize(fewestMoves(race) + 1);
    }

    @Property(seed = "1", tries = 6)
    void aCarAlwaysStandsOnTheRoadAndAloneUntilItFinishes(@ForAll long seed, @ForAll Tracks.Bundled track) {
        Race race = Positions.in(
                Positions.of("game paper-racing", "set players=4", "set track=" + track)
                        .atRandom(120, seed),
                Race.class);

        assertThat(race.sides())
                .extracting(side -> race.carOf(side).at())
                .doesNotHaveDuplicates()
                .allMatch(race.physics().track().road()::has);
    }

    /** By trying every line, move by move. */
    private static int fewestMoves(Race race) {
        Set<CarPhysics.Motion> seen = new HashSet<>();
        List<CarPhysics.Motion> cars = List.of(race.carOf(Seat.ONE));
        for (int moves = 1; ; moves++) {
            List<CarPhysics.Leg> legs = cars.stream()
                    .flatMap(car -> race.physics().ends(car).stream()
                            .map(end -> race.physics().drive(car, end, List.of())))
                    .toList();
            assertThat(legs).isNotEmpty();
            if (legs.stream().anyMatch(leg -> leg.finishedAt().isPresent())) {
                return moves;
            }
            cars = legs.stream()
                    .filter(leg -> !leg.crashed() && leg.then().laps() == 0)
                    .map(CarPhysics.Leg::then)
                    .filter(seen::add)
                    .toList();
        }
    }
}
