package org.arkush.engine.checks;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;

/** What all the checks of one run share: the plugins, the watchdog, and the results so far. */
final class CheckContext {
    final Library library;
    final Catalogue catalogue;
    final Watchdog watchdog;
    final List<Finding> findings = new ArrayList<>();
    final Set<Check> tried = EnumSet.noneOf(Check.class);
    final Set<Text> warnings = new LinkedHashSet<>();

    int matches;
    int moves;
    int secretsVaried;
    int viewsCompared;
    int pairs;

    private final Consumer<Text> progress;

    CheckContext(Library library, Watchdog watchdog, Consumer<Text> progress) {
        this.library = library;
        this.catalogue = library.catalogue();
        this.watchdog = watchdog;
        this.progress = progress;
    }

    void announce(String step, Object... arguments) {
        progress.accept(Text.of(step, arguments));
    }

    Setup setup(Proposal proposal) {
        return Setup.of(proposal, catalogue);
    }

    void count(CheckedMatch run) {
        matches++;
        moves += run.played.size();
    }

    CheckedMatch start(Setup setup, int seed) {
        return new CheckedMatch(new Referee(setup, Seed.of(seed)), watchdog);
    }

    void attempt(Optional<Proposal> shownBy, Runnable check) {
        attempt(Check.SETUP, shownBy, check);
    }

    /** Runs a check, and turns a refusal from it into a finding. */
    void attempt(Check blamed, Optional<Proposal> shownBy, Runnable check) {
        try {
            check.run();
        } catch (Refusal refusal) {
            tried.add(blamed);
            Optional<String> header = shownBy.map(
                    proposal -> MatchRecord.of(proposal, Seed.ZERO, List.of()).write());
            findings.add(Finding.of(blamed, refusal, header));
        }
    }

    static String describe(Proposal proposal) {
        return String.join(" + ", Immutables.joined(List.of(proposal.game()), List.copyOf(proposal.rules())));
    }
}
