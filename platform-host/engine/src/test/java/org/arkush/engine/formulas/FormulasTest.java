package org.arkush.engine.formulas;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Viewer;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.Boats;
import org.arkush.engine.Pebbles;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Formulas in a match. */
class FormulasTest {
    @Test
    void aFormulaHasTheLastWordAfterHouseRules() {
        HouseRule three = rule("three", book -> book.replace(Boats.SHOTS_IN_TURN, (seat, table) -> 3));
        Setup setup = with(three, "first=1", "formula.shots-in-turn=standard - 1");
        assertThat(movers(play(setup, "miss miss miss miss miss"))).isEqualTo("11221");
    }

    @Test
    void aFactOfTheMoveEarnsAnother() {
        assertThat(movers(play("fire miss fire fire miss miss", "formula.earns-another=answer == 'sunk'")))
                .isEqualTo("112221");
    }

    @Test
    void aSeatsOwnFormulaStandsInForTheSharedOne() {
        assertThat(movers(play("miss miss miss miss", "seat2.formula.shots-in-turn=2")))
                .isEqualTo("1221");
        assertThat(movers(play(
                        "miss miss miss miss miss miss", "formula.shots-in-turn=3", "seat1.formula.shots-in-turn=2")))
                .isEqualTo("112221");
        assertThat(refusalOf(() -> Boats.setup("seat1.formula.shown=true"))).endsWith("the same for all players.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            formula.wins=standard || size(enemy_afloat) <= 1 @ players=2 @ fire miss fire      @ [1]
            seat2.formula.wins=turn > 2                      @ players=2 @ miss miss miss miss @ [2]
            formula.wins=turn > 1                            @ players=2 @ miss miss           @ []
            formula.wins=false                               @ fleet=1   @ fire                @ []
            formula.wins=size(afloat) == 0                   @ fleet=1   @ fire                @ [2]
            formula.wins=turn > 1 && seat < 3                @ players=3 @ miss miss miss      @ []
            """)
    void winsIsAskedOfEachSeatAndTwoAtOnceAreADraw(String formula, String setting, String moves, String winners) {
        assertThat(Iterables.getLast(play(moves, formula, setting)).position().status())
                .isInstanceOfSatisfying(
                        Status.Over.class,
                        over -> assertThat(over.winners().stream()
                                        .map(Seat::number)
                                        .toList())
                                .hasToString(winners));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1 / (turn - turn)", "afloat[7]", "0", "21", "9223372036854775807 + turn", "int(0.0 / 0.0)"})
    void aFailureLeavesTheStandardAndIsToldOnce(String formula) {
        List<Played> match = play("miss miss miss", "formula.shots-in-turn=" + formula);
        assertThat(movers(match)).isEqualTo("121");
        assertThat(match).map(move -> failuresIn(move).size()).containsExactly(1, 0, 0);
        assertThat(failuresIn(match.get(0)).get(0).asToldTo(Viewer.SPECTATOR).map(Boats::say))
                .hasValue(
                        "The formula for boats.shots-in-turn gave an impossible answer, so the usual rule applies this time.");
    }

    @Test
    void aFailureIsToldWithTheMoveThatMetIt() {
        assertThat(play("miss miss miss", "formula.shots-in-turn=2 - turn"))
                .map(move -> failuresIn(move).size())
                .containsExactly(0, 1, 0);
    }

    @Test
    void soIsThatOfATermWhichNoMoveAsks() {
        assertThat(failuresIn(play("miss", "formula.range=1 - seat").get(0)))
                .map(Event::fields)
                .containsExactly(Map.of("formula", "range"));
    }

    @Test
    void aFailureAboutASecretWaitsForTheEnd() {
        assertThat(failuresIn(play("miss", "formula.shown=1 / (cells - 2) >= 0").get(0)))
                .singleElement()
                .satisfies(failure -> {
                    assertThat(failure.asToldTo(Viewer.at(Seat.ONE))).isEmpty();
                    assertThat(failure.asToldTo(new Viewer(Optional.empty(), true)))
                            .isPresent();
                });
    }

    @Test
    void factsAreWhatAWatcherSees() {
        HouseRule fog = rule("fog", book -> book.replace(Boats.SHOWN, size -> size > 2));
        assertThat(movers(play(with(fog, "first=1", "formula.shots-in-turn=size(afloat)"), "miss miss miss")))
                .isEqualTo("112");
    }

    @Test
    void aFactThatARuleHidesIsRefusedAtSetUp() {
        HouseRule mute = rule("mute", book -> book.replace(Boats.ANSWER, (shot, table) -> "…"));
        HouseRule fog = rule("fog", book -> book.hide("afloat"));
        HouseRule loud = rule("loud", book -> {
            book.adjust(Boats.ANSWER, (shot, answer, table) -> answer + "!");
            book.hide();
        });
        String needsAnswer = "formula.earns-another=answer == 'sunk'";
        assertThat(refusalOf(() -> with(mute, needsAnswer)))
                .endsWith("It needs “answer”, which the rule mute.name keeps secret.");
        assertThat(refusalOf(() -> with(fog, "seat2.formula.wins=size(enemy_afloat) < 2")))
                .contains("seat2.formula.wins", "“enemy_afloat”", "fog.name");
        assertThat(with(loud, needsAnswer).isAmended(Boats.EARNS_ANOTHER)).isTrue();
        assertThat(with(mute, "formula.earns-another=turn == 3").isAmended(Boats.EARNS_ANOTHER))
                .isTrue();
    }

    @Test
    void theRulesShowItWithItsAuthorsSentence() {
        Setup setup =
                Boats.setup("formula.wins=standard || turn > 9", "sentence.wins=Hold {0} out.", "formula.range=3");
        assertThat(setup.explain())
                .map(Boats::say)
                .contains(
                        "Hold {0} out. (A formula decides boats.outcome: standard || turn > 9)",
                        "A formula decides boats.range: 3");
        assertThat(setup.isStandard(Boats.OUTCOME)).isTrue();
        assertThat(setup.isStandard(Boats.RANGE)).isFalse();
    }

    @Test
    void aMatchThatIsPlayedOutEndsWithTheSentenceOnWhoWins() {
        Setup setup = Boats.setup("first=1", "seat2.formula.wins=turn > 1", "seat2.sentence.wins=Two holds out.");
        Referee referee = new Referee(setup, Seed.ZERO);
        List<Played> match = play(setup, "miss miss");
        Position resigned = referee.play(referee.start(), Seat.ONE, Move.RESIGN).position();

        assertThat(referee.scene(match.get(1).position(), Viewer.SPECTATOR).status())
                .map(Boats::say)
                .endsWith("Two holds out.");
        assertThat(List.of(match.get(0).position(), resigned))
                .flatMap(position -> referee.scene(position, Viewer.SPECTATOR).status())
                .map(Boats::say)
                .doesNotContain("Two holds out.");
    }

    @Test
    void aRecordReplaysTheSame() {
        Setup setup = Boats.setup(
                "seat2.formula.shots-in-turn=3 - turn", "formula.earns-another=answer != ' # ' && turn == 9");
        String moves = "miss miss miss miss miss miss miss miss";
        MatchRecord read = RecordReader.read(
                new TextFile(
                        "record",
                        MatchRecord.of(setup.agreed(), Seed.ZERO, List.of()).write()),
                new Library(Boats.catalogue(), List.of()));
        assertThat(play(Setup.of(read.proposal(), Boats.catalogue()), moves))
                .isEqualTo(play(setup, moves))
                .anyMatch(move -> !failuresIn(move).isEmpty());
    }

    @Test
    void theLanguageIsLoadedOnlyForAMatchWithAFormula() throws ReflectiveOperationException {
        NotingLoader loader = new NotingLoader();
        Method play = loader.loadClass(getClass().getName()).getDeclaredMethod("play", String.class, String[].class);
        play.setAccessible(true);
        play.invoke(null, "fire miss", new String[] {"seat2.head-start=big", "formula.wins=", "sentence.wins=None."});
        assertThat(loader.asked).contains(Formulas.class.getName()).noneMatch(name -> name.startsWith("dev.cel"));
        play.invoke(null, "fire miss", new String[] {"formula.wins=standard"});
        assertThat(loader.asked).anyMatch(name -> name.startsWith("dev.cel"));
    }

    /** Loads Arkush's classes afresh, and notes all that they ask for. */
    private static final class NotingLoader extends ClassLoader {
        final Set<String> asked = new HashSet<>();

        NotingLoader() {
            super(NotingLoader.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            asked.add(name);
            if (!name.startsWith("org.arkush.") || findLoadedClass(name) != null) {
                return super.loadClass(name, resolve);
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] code = in.readAllBytes();
                return defineClass(name, code, 0, code.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    private static HouseRule rule(String id, Consumer<Amendments> amendments) {
        return Pebbles.rule(RuleInfo.of(id, "boats"), amendments);
    }

    private static Setup with(HouseRule rule, String... settings) {
        return Setup.of(Boats.proposal(settings).with(List.of(rule.info().id()), Map.of()), Boats.catalogue(rule));
    }

    private static List<Played> play(String moves, String... settings) {
        return play(Boats.setup(ObjectArrays.concat(settings, "first=1")), moves);
    }

    /** Each move is made by whoever is awaited. */
    private static List<Played> play(Setup setup, String moves) {
        Referee referee = new Referee(setup, Seed.ZERO);
        Position position = referee.start();
        List<Played> match = new ArrayList<>();
        for (String move : Splitter.on(' ').split(moves)) {
            match.add(referee.play(position, position.status().awaited().get(0), Move.of(move)));
            position = Iterables.getLast(match).position();
        }
        return match;
    }

    private static String movers(List<Played> match) {
        return match.stream()
                .map(move -> Integer.toString(move.seat().number()))
                .collect(Collectors.joining());
    }

    private static List<Event> failuresIn(Played move) {
        return move.events().stream()
                .filter(event -> event.kind().equals("formula-failed"))
                .toList();
    }
}
