package org.arkush.engine.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Solver;
import org.arkush.api.rules.Question;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.Boats;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.Catalogue;
import org.junit.jupiter.api.Test;

class AssumptionsTest {
    private static final Bot<?> CAREFUL = new Taker(List.of());
    private static final Bot<?> QUICK = new Taker(List.of(Pebbles.MOTTO));
    private static final Catalogue CATALOGUE = Pebbles.catalogue(
            CAREFUL,
            QUICK,
            Pebbles.rule("replacing", rules -> rules.replace(Pebbles.MOTTO, seat -> "Hush")),
            Pebbles.rule("adjusting", rules -> rules.adjust(Pebbles.MOTTO, (seat, motto, terms) -> motto + "!")),
            Pebbles.rule("reacting", rules -> rules.react("taken", (event, now) -> List.of())),
            Pebbles.rule("rewording", rules -> rules.strikeOut("play")));

    private record Taker(List<Question<?, ?, ?>> assumes) implements Bot<Pebbles.Heap> {
        @Override
        public String game() {
            return "pebbles";
        }

        @Override
        public Move choose(Pebbles.Heap heap, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
            return Move.of("take 1");
        }
    }

    private record Undecided(String game, Set<String> rules) implements Solver {
        @Override
        public List<ListedMove> best(OpenView view, Terms terms) {
            return List.of();
        }
    }

    @Test
    void aSentenceIsLeftOutIfItsAnswerIsReplacedAndGetsAWarningIfThatIsAdjusted() {
        Text silent = Text.verbatim("No motto.").assuming(Pebbles.MOTTO);
        for (Text sentence : List.of(silent, Text.of("verbatim", silent))) {
            assertThat(said(sentence, "reacting")).containsExactly("No motto.");
            assertThat(said(sentence, "adjusting"))
                    .containsExactly("No motto. Another rule of this match may change that.");
            assertThat(said(sentence, "replacing")).isEmpty();
        }
    }

    @Test
    void aSentenceThatPlayersNeedStaysWithItsWarning() {
        assertThat(said(Text.verbatim("No motto.").usually(Pebbles.MOTTO), "replacing"))
                .containsExactly("No motto. Another rule of this match may change that.");
    }

    @Test
    void theNextBotPlaysOnceWhatThePreferredOneAssumesIsAmended() {
        assertThat(with("reacting").botFor(Bot.Level.HARD).orElseThrow()).isEqualTo(QUICK);
        assertThat(with("adjusting").botFor(Bot.Level.HARD).orElseThrow()).isEqualTo(CAREFUL);
    }

    @Test
    void aSolverAppliesOnlyIfItsRulesAndNoOthersChangeThePlay() {
        Solver plain = new Undecided("pebbles", Set.of());
        assertThat(new Assumptions(with("rewording")).holdFor(plain)).isTrue();
        assertThat(new Assumptions(with("reacting")).holdFor(plain)).isFalse();
        assertThat(new Assumptions(Boats.setup("formula.earns-another=true")).holdFor(plain))
                .isFalse();

        Solver special = new Undecided("pebbles", Set.of("adjusting"));
        assertThat(new Assumptions(with("adjusting")).holdFor(special)).isTrue();
        assertThat(new Assumptions(with()).holdFor(special)).isFalse();
        assertThat(new Assumptions(with("adjusting", "replacing")).holdFor(special))
                .isFalse();
    }

    private static List<String> said(Text sentence, String rule) {
        return new Assumptions(with(rule))
                .applyTo(List.of(sentence)).stream().map(Boats::say).toList();
    }

    private static Setup with(String... rules) {
        return Setup.of(Proposal.of("pebbles").with(List.of(rules), Map.of()), CATALOGUE);
    }
}
