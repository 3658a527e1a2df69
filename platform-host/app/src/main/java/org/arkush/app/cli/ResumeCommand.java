package org.arkush.app.cli;

import static java.util.Comparator.comparing;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.Refusal;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.ui.TerminalUi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code arkush resume}: goes on with a saved match, by default the latest unfinished one. */
@Command(name = "resume")
final class ResumeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", arity = "0..1")
    Optional<String> id = Optional.empty();

    @Mixin
    private final WithOption with;

    private final Provider<Matches> matches;
    private final TerminalUi terminal;

    @Inject
    ResumeCommand(WithOption with, Provider<Matches> matches, TerminalUi terminal) {
        this.with = with;
        this.matches = matches;
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        with.load();
        Match match = matches.get().open(id.map(matches.get()::require).orElseGet(this::latestUnfinished));
        Outcomes.await(match.relistFor(Person.OPERATOR));
        return terminal.play(match) ? Exit.DONE : Exit.REFUSED;
    }

    private MatchSummary latestUnfinished() {
        return matches.get().listFor(Person.OPERATOR, 1).stream()
                .filter(match -> !match.status().isOver())
                .max(comparing(ResumeCommand::isOwn))
                .orElseThrow(() -> new Refusal("matches.none-unfinished"));
    }

    private static boolean isOwn(MatchSummary match) {
        return !match.participants().partOf(Person.OPERATOR).orElseThrow().isWatching();
    }
}
