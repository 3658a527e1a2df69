package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.Refusal;
import org.arkush.app.matches.Matches;
import org.arkush.app.store.Company;
import org.arkush.app.store.MatchSummary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code arkush resume}: goes on with a saved match, by default the latest unfinished one. */
@Command(name = "resume")
final class ResumeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", arity = "0..1")
    @Nullable
    String id;

    private final Provider<Matches> matches;
    private final Provider<Sitting> sitting;

    @Inject
    ResumeCommand(Provider<Matches> matches, Provider<Sitting> sitting) {
        this.matches = matches;
        this.sitting = sitting;
    }

    @Override
    public Integer call() {
        MatchSummary match = id == null ? latestUnfinished() : matches.get().require(id);
        return sitting.get().play(matches.get().open(match));
    }

    private MatchSummary latestUnfinished() {
        return matches.get().list(Optional.of(Company.OPERATOR), 1).stream()
                .filter(ResumeCommand::goesOn)
                .findFirst()
                .or(() -> matches.get().list(Optional.empty(), 1).stream()
                        .filter(ResumeCommand::goesOn)
                        .findFirst())
                .orElseThrow(() -> new Refusal("matches.none-unfinished"));
    }

    private static boolean goesOn(MatchSummary match) {
        return !match.status().isOver();
    }
}
