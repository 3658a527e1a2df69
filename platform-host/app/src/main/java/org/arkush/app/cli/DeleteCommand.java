package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.concurrent.Callable;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.lists.Shelves;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.plugins.NeededJars;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.ui.TerminalUi;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush delete}: takes matches off the operator's list. If any id is wrong, nothing is deleted. */
@Command(name = "delete")
final class DeleteCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", arity = "1..*")
    List<String> ids = List.of();

    @Option(names = {"-y", "--yes"})
    boolean yes;

    @Option(names = "--for-everybody")
    boolean forEverybody;

    private final Shell shell;
    private final TerminalUi terminal;
    private final Provider<Words> words;
    private final Provider<Matches> matches;
    private final Provider<Shelves> shelves;
    private final NeededJars jars;
    private final MatchTable table;

    @Inject
    DeleteCommand(
            Shell shell,
            TerminalUi terminal,
            Provider<Words> words,
            Provider<Matches> matches,
            Provider<Shelves> shelves,
            NeededJars jars,
            MatchTable table) {
        this.shell = shell;
        this.terminal = terminal;
        this.words = words;
        this.matches = matches;
        this.shelves = shelves;
        this.jars = jars;
        this.table = table;
    }

    @Override
    public Integer call() {
        List<MatchSummary> chosen = ids.stream()
                .map(Typed::keyword)
                .distinct()
                .map(matches.get()::require)
                .toList();
        if (!yes) {
            table.of(chosen).forEach(shell::print);
            if (!terminal.agrees(words.get().say("delete.ask", chosen.size()))) {
                throw new Exit.Refused(Text.of("delete.declined"));
            }
        }
        for (MatchSummary match : chosen) {
            shell.print(words.get()
                    .say(
                            erases(match) ? "delete.done" : "delete.unlisted",
                            match.header().id()));
        }
        jars.cleanUp();
        return Exit.DONE;
    }

    private boolean erases(MatchSummary match) {
        if (forEverybody) {
            shelves.get().deleteForEverybody(match);
            return true;
        }
        return shelves.get().delete(match, Person.OPERATOR);
    }
}
