package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.concurrent.Callable;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;

/** {@code arkush matches}: the saved matches, unfinished ones first. */
@Command(name = "matches")
final class MatchesCommand implements Callable<Integer> {
    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<Matches> matches;
    private final MatchTable table;

    @Inject
    MatchesCommand(Shell shell, Provider<Words> words, Provider<Matches> matches, MatchTable table) {
        this.shell = shell;
        this.words = words;
        this.matches = matches;
        this.table = table;
    }

    @Override
    public Integer call() {
        List<MatchSummary> saved = matches.get().listFor(Person.OPERATOR, Integer.MAX_VALUE);
        if (saved.isEmpty()) {
            shell.print(words.get().say("matches.none"));
        } else {
            table.of(saved).forEach(shell::print);
        }
        return Exit.DONE;
    }
}
