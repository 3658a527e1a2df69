package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.app.support.InProcess;
import org.arkush.engine.checks.Check;
import org.arkush.engine.checks.Checks;
import org.arkush.engine.checks.Finding;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of every size of head start in all that ships. */
class HeadStartsIT {
    private static Library library;

    @BeforeAll
    static void load(@TempDir Path home) {
        library = InProcess.withHome(home).library();
    }

    static Stream<String> gamesAndVariants() {
        return Stream.concat(
                library.catalogue().games().keySet().stream(),
                library.variants().stream().map(Variant::id));
    }

    /** Every build holds the games to this too, through each plugin's {@code PluginChecks}. */
    @ParameterizedTest
    @Tag("release")
    @MethodSource("gamesAndVariants")
    void theHelpedSideDoesNoWorseAndDoesNotWinInItsFirstTurn(String game) {
        assertThat(findingsFor(library.proposal(game))).isEmpty();
    }

    @Test
    void groundingOnSparePointsIsFoundUnderTheRulesThatAllowedIt() {
        assertThat(findingsFor(Proposal.of("dots").begunOn("1.1.0")))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.check()).isEqualTo(Check.HEAD_STARTS);
                    assertThat(finding.record().orElseThrow().strip()).endsWith("1 ground");
                });
    }

    private static List<Finding> findingsFor(Proposal proposal) {
        return new Checks(library, List.of()).headStarts(proposal).findings();
    }
}
