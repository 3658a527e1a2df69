package org.arkush.engine.setup;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.Boats;
import org.arkush.engine.Pebbles;
import org.junit.jupiter.api.Test;

class SeatsOwnTest {
    @Test
    void aSeatWithNoValueOfItsOwnHasTheSharedOne() {
        Setup setup = Boats.setup("players=3", "oars=5", "Seat2.Oars=7");
        assertThat(setup.seats()).map(seat -> setup.get(Boats.OARS, seat)).containsExactly(5, 7, 5);
        assertThat(setup.get(Boats.OARS)).isEqualTo(5);
    }

    @Test
    void aRulesOptionCanBeOneSeatsToo() {
        Option<Integer> more = Option.range("more", 0, 9).orElse(0);
        HouseRule rule = new HouseRule() {
            @Override
            public RuleInfo info() {
                return RuleInfo.of("far", "boats").withEachSeatsOwn(more);
            }

            @Override
            public void amend(Amendments rules, Options options) {
                rules.adjust(Boats.RANGE, (seat, soFar, terms) -> soFar + options.get(more, seat));
            }
        };
        Proposal proposal = Boats.proposal("seat2.far.more=4").with(List.of("far"), Map.of());
        Setup setup = Setup.of(proposal, Boats.catalogue(rule));
        assertThat(setup.seats()).map(seat -> setup.ask(Boats.RANGE, seat)).containsExactly(2.5, 6.5);
        assertThat(setup.explain()).map(Boats::say).contains("far.option.more (Player 2 only): 4.");
        assertThat(proposal.withoutRule("far").settings()).isEmpty();
    }

    @Test
    void aRuleReadsItsOwnOptionFromTheTermsThoughAnotherRuleHasOneLikeIt() {
        Option<Integer> near = Option.range("more", 0, 9).orElse(0);
        Option<Integer> far = Option.range("more", 0, 9).orElse(0);
        Setup setup = Setup.of(
                Boats.proposal("near.more=1", "seat2.far.more=4").with(List.of("near", "far"), Map.of()),
                Boats.catalogue(lengthening("near", near), lengthening("far", far)));

        assertThat(setup.seats()).map(seat -> setup.ask(Boats.RANGE, seat)).containsExactly(3.5, 7.5);
        assertThatThrownBy(() -> setup.get(Option.range("more", 0, 9).orElse(0)))
                .hasMessageContaining("Two house rules have the option more");
    }

    private static HouseRule lengthening(String id, Option<Integer> more) {
        return Pebbles.rule(
                RuleInfo.of(id, "boats").withEachSeatsOwn(more),
                rules -> rules.adjust(Boats.RANGE, (seat, soFar, terms) -> soFar + terms.get(more, seat)));
    }

    @Test
    void theRulesSayWhatTheGameLeavesUnsaidAndNothingTwice() {
        assertThat(Boats.setup("first=1", "seat1.fleet=9", "seat1.oars=2", "seat2.oars=3")
                        .explain())
                .map(Boats::say)
                .containsExactly(
                        "Fleet [9]",
                        "Fleet [4, 3, 2]",
                        "boats.option.oars (Player 2 only): 3.",
                        "Player 1 goes first.");
    }

    @Test
    void aHeadStartIsKeptAsTheValuesThatItStandsFor() {
        assertThat(Boats.setup("fleet=5", "seat2.head-start=Medium").agreed())
                .isEqualTo(Boats.setup("fleet=5", "seat2.fleet=5,1,1").agreed());
        assertThat(Boats.setup("seat2.head-start=none").agreed())
                .isEqualTo(Boats.setup().agreed());
    }

    @Test
    void aValueThatIsSetOutrightWinsOverAHeadStart() {
        assertThat(Boats.setup("seat2.head-start=big", "seat2.fleet=8").get(Boats.FLEET, Seat.TWO))
                .containsExactly(8);
    }

    @Test
    void onlySizesThatDifferAreOffered() {
        assertThat(HeadStarts.offeredIn(Boats.setup())).containsExactly(HeadStarts.Size.SMALL, HeadStarts.Size.MEDIUM);
        assertThat(HeadStarts.offeredIn(Boats.setup("tide=1"))).isEmpty();
        assertThat(refusalOf(() -> Boats.setup("seat3.head-start=big"))).contains("no seat 3");
    }

    @Test
    void aSeatHasItsOwnPiecesBesideTheSharedOnes() {
        Setup setup = Boats.setup("rafts.b.shape=X", "seat2.rafts.a.shape=XX", "seat2.rafts.b.name=Bee");
        assertThat(setup.get(Boats.RAFTS, Seat.ONE))
                .map(raft -> Boats.say(raft.name()))
                .containsExactly("b");
        assertThat(setup.get(Boats.RAFTS, Seat.TWO))
                .map(raft -> Boats.say(raft.name()))
                .containsExactly("a", "Bee");
    }

    @Test
    void thereAreAtMostEightKindsAnd400Options() {
        IntFunction<String[]> rafts = count -> IntStream.range(0, count)
                .mapToObj(number -> "rafts.r" + number + ".shape=X")
                .toArray(String[]::new);
        assertThat(Boats.setup(rafts.apply(8)).get(Boats.RAFTS)).hasSize(8);
        assertThat(refusalOf(() -> Boats.setup(rafts.apply(9)))).endsWith("at most 8 kinds of your own.");
        assertThat(refusalOf(() -> Boats.setup(rafts.apply(401)))).isEqualTo("There are over 400 options.");
    }
}
