package org.arkush.engine.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.api.rules.Term;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.Catalogue;
import org.junit.jupiter.api.Test;

class RememberedAnswersTest {
    private final List<Integer> workedOut = new ArrayList<>();
    private final Term<Integer, Integer> square = Term.of("square", (number, terms) -> {
        workedOut.add(number);
        return number * number;
    });

    @Test
    void aTermThatRemembersIsWorkedOutAgainOnlyForASubjectThatHasDroppedOut() {
        Setup setup = Setup.of(Proposal.of("pebbles"), Pebbles.catalogue());

        assertThat(Stream.of(2, 3, 2, 4, 3, 2).map(number -> setup.ask(square.remembering(2), number)))
                .containsExactly(4, 9, 4, 16, 9, 4);
        assertThat(workedOut).containsExactly(2, 3, 4, 2);
    }

    @Test
    void aSharedTermIsWorkedOutOnceForTheSamePluginsAndOptions() {
        Catalogue plugins = Pebbles.catalogue();
        Proposal usual = Proposal.of("pebbles");
        List<Setup> setups = List.of(
                Setup.of(usual, plugins),
                Setup.of(usual, plugins),
                Setup.of(usual.with(List.of(), Map.of("first", "2")), plugins),
                Setup.of(
                        usual,
                        new Catalogue(
                                plugins.contributions(),
                                plugins.games(),
                                plugins.rules(),
                                plugins.messages(),
                                plugins.problems(),
                                plugins.disabled())));

        assertThat(setups.stream().map(setup -> {
                    assertThat(setup.ask(square.shared(), 5)).isEqualTo(25);
                    return workedOut.size();
                }))
                .containsExactly(1, 1, 2, 3);
    }

    @Test
    void setUpsShareNoOtherAnswers() {
        for (int match = 0; match < 2; match++) {
            Setup.of(Proposal.of("pebbles"), Pebbles.catalogue()).ask(square.remembering(2), 5);
        }

        assertThat(workedOut).containsExactly(5, 5);
    }
}
