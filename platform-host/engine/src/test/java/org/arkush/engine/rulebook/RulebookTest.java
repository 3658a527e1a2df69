package org.arkush.engine.rulebook;

import static org.arkush.engine.Pebbles.MOTTO;
import static org.arkush.engine.Pebbles.refusalOf;
import static org.arkush.engine.Pebbles.rule;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Seat;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.Pebbles;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.Test;

class RulebookTest {
    @Property(seed = "1", tries = 30)
    void adjustmentsRunByStageAndThenByIdWhateverTheOrderOfLoading(@ForAll long seed) {
        List<HouseRule> rules = new ArrayList<>(List.of(
                appending("a", Pebbles.Stage.LATE),
                appending("b", Pebbles.Stage.EARLY),
                appending("c", Pebbles.Stage.LATE),
                appending("d", Pebbles.Stage.EARLY),
                rule("z", book -> book.replace(MOTTO, seat -> "z"))));
        Collections.shuffle(rules, new Random(seed));
        assertThat(setupWith(rules.toArray(HouseRule[]::new)).ask(MOTTO, Seat.ONE))
                .isEqualTo("zbdac");
    }

    @Test
    void replacementsForDifferentSubjectsLiveTogether() {
        Setup setup = setupWith(
                rule("a", book -> book.replace(MOTTO.about(Seat.ONE), seat -> "one")),
                rule("b", book -> book.replace(MOTTO.about(Seat.TWO), seat -> "two")));
        assertThat(Stream.of(1, 2, 3).map(number -> setup.ask(MOTTO, new Seat(number))))
                .containsExactly("one", "two", "");
    }

    @Test
    void replacementsThatOverlapAreAConflictThatNamesBothAndTheQuestion() {
        HouseRule all = rule("a", book -> book.replace(MOTTO, seat -> "all"));
        HouseRule one = rule("b", book -> book.replace(MOTTO.about(Seat.ONE), seat -> "one"));
        assertThat(refusalOf(() -> setupWith(all, one)))
                .isEqualTo("b.name and a.name both decide pebbles.motto.")
                .isEqualTo(refusalOf(() -> setupWith(one, all)));
    }

    @Test
    void twoOwnersOfAVerbAreAConflict() {
        Function<String, HouseRule> passing = id -> rule(id, book -> book.add("pass", (seat, move, now) -> List.of()));
        assertThat(refusalOf(() -> setupWith(passing.apply("a"), passing.apply("b"))))
                .isEqualTo("b.name and a.name both have a move called “pass”.");
        assertThat(refusalOf(() -> setupWith(rule("a", book -> book.add("take", (seat, move, now) -> List.of())))))
                .contains("pebbles.name", "“take”");
    }

    @Test
    void declaredNeedsAndConflictsAreHeldTo() {
        HouseRule plain = rule("b", book -> {});
        HouseRule needy = rule(RuleInfo.of("a", "pebbles").needing("b"), book -> {});
        assertThat(setupWith(needy, plain).rules()).hasSize(2);
        assertThat(refusalOf(() -> setupWith(needy))).isEqualTo("a.name works only together with b.");
        assertThat(refusalOf(() ->
                        setupWith(rule(RuleInfo.of("a", "pebbles").conflictingWith("b"), book -> {}), plain)))
                .isEqualTo("a.name and b.name cannot be played together.");
        assertThat(refusalOf(() -> setupWith(rule(RuleInfo.of("a", "chess"), book -> {}))))
                .isEqualTo("a.name is not a rule for pebbles.name.");
    }

    private static HouseRule appending(String id, Pebbles.Stage stage) {
        return rule(id, book -> book.adjust(MOTTO.in(stage), (seat, soFar, terms) -> soFar + id));
    }

    private static Setup setupWith(HouseRule... rules) {
        List<String> ids = Stream.of(rules).map(rule -> rule.info().id()).toList();
        return Setup.of(Proposal.of("pebbles").with(ids, Map.of()), Pebbles.catalogue((Object[]) rules));
    }
}
