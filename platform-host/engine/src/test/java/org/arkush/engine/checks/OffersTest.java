package org.arkush.engine.checks;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.HeadStart;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.engine.Boats;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.junit.jupiter.api.Test;

/** An author's mistakes in what a game offers to players who write no code. */
class OffersTest {
    private static final List<String> KEYS = List.of(
            "name",
            "about",
            "fire",
            "fire.how",
            "verb.fire",
            "verb.miss",
            "option.tide",
            "option.fleet",
            "option.oars",
            "option.rafts",
            "option.rafts.add",
            "option.rafts.count",
            "option.rafts.shape",
            "option.rafts.flag",
            "shots-in-turn",
            "earns-another",
            "answer",
            "outcome",
            "range",
            "shown",
            "fact.afloat",
            "fact.answer",
            "fact.cells",
            "example.own");

    @Test
    void aSoundGameIsTriedAndPasses() {
        Checks checks = check(withExample("size(afloat) + 1"), KEYS);
        assertThat(checks.tried()).contains(Check.FORMULAS, Check.HEAD_STARTS);
        assertThat(findingsOf(checks)).isEmpty();
    }

    @Test
    void missingWordsAreNamed() {
        List<String> dropped = List.of("option.rafts.add", "option.rafts.shape", "fact.afloat", "example.own");
        assertThat(failure(
                        Check.TRANSLATIONS,
                        withExample("1"),
                        KEYS.stream().filter(not(dropped::contains)).toList()))
                .contains(dropped.stream()
                        .map(key -> "boats." + key + " is missing")
                        .toList());
    }

    @Test
    void soIsAnExampleThatCannotBeReadOrFailsInPlay() {
        assertThat(failure(Check.FORMULAS, withExample("size(aflot)"), KEYS)).contains("Did you mean “afloat”?");
        assertThat(failure(Check.FORMULAS, withExample("afloat[2]"), KEYS))
                .isEqualTo("The example of “shots-in-turn” failed in play, or gave an impossible answer.");
    }

    @Test
    void soIsAFactThatThrowsThoughNoExampleReadsIt() {
        Boats game = new Boats() {
            @Override
            public void publish(Facts<Sea, Sea> facts) {
                facts.ofTheMatch(Fact.number(
                        "afloat", seen -> seen.view().fleets().get(0).get(0)));
            }
        };
        assertThat(failure(Check.FORMULAS, game, KEYS)).contains("IndexOutOfBoundsException");
    }

    @Test
    void soIsANewPieceThatItsOwnGameRefuses() {
        Boats game = new Boats() {
            @Override
            public void check(Terms terms) {
                terms.get(RAFTS).forEach(raft -> {
                    throw raft.refusal(SHAPE, Text.verbatim("Too short."));
                });
            }
        };
        assertThat(failure(Check.SETUP, game, KEYS)).isEqualTo("Option “rafts.own.shape”: Too short.");
    }

    @Test
    void soIsAnySizeOfHeadStartThatCannotBePlayed() {
        Boats game = new Boats() {
            @Override
            public void giveHeadStart(HeadStart start, Terms terms) {
                start.give(OARS, start.bySize(30, 4, 5));
            }
        };
        assertThat(failure(Check.SETUP, game, KEYS)).startsWith("Option “seat1.oars”: “30”");
    }

    @Test
    void soIsAHeadStartThatHarms() {
        Boats game = new Boats() {
            @Override
            public void giveHeadStart(HeadStart start, Terms terms) {
                start.give(FLEET, start.bySize(List.of(4, 3, 2, 1), List.of(4, 3), List.of(4, 3)));
            }
        };
        assertThat(failure(Check.HEAD_STARTS, game, KEYS)).startsWith("With the head start “medium”, ");
    }

    @Test
    void soIsAHeadStartThatWinsBeforeTheOtherHasMoved() {
        Boats game = new Boats() {
            @Override
            public void giveHeadStart(HeadStart start, Terms terms) {
                start.give(OARS, start.bySize(3, 4, 9));
            }

            @Override
            public Status status(Sea sea, Table table) {
                boolean rowsAway = sea.turns() == 1 && table.get(OARS, Seat.TWO) == 9;
                return rowsAway ? Status.wonBy(Seat.TWO) : super.status(sea, table);
            }
        };
        assertThat(failure(Check.HEAD_STARTS, game, KEYS))
                .isEqualTo("With the head start “big”, Player 2 wins in the first turn.");
    }

    private static Boats withExample(String formula) {
        return new Boats() {
            @Override
            public void publish(Facts<Sea, Sea> facts) {
                super.publish(facts);
                facts.about(SHOTS_IN_TURN).example("own", formula);
            }
        };
    }

    private static String failure(Check check, Boats game, List<String> keys) {
        List<Finding> findings = findingsOf(check(game, keys));
        assertThat(findings).map(Finding::check).containsExactly(check);
        return Boats.say(findings.get(0).detail());
    }

    /** The second JVM cannot find a game that is no plugin's. */
    private static List<Finding> findingsOf(Checks checks) {
        return checks.findings().stream()
                .filter(finding -> finding.check() != Check.DETERMINISTIC)
                .toList();
    }

    private static Checks check(Boats game, List<String> keys) {
        Messages messages = Messages.read(Map.of(
                Language.EN,
                keys.stream().map(key -> "boats." + key + " = words").collect(Collectors.joining("\n"))));
        return new Checks(new Library(Boats.catalogue(game, messages), List.of()), List.of())
                .plugin(new PluginId("boats", "1.0.0"));
    }
}
