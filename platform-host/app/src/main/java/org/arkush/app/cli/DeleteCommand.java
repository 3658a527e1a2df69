package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.lists.Shelves;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.plugins.NeededJars;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.ui.TerminalUi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush delete}: takes matches off the operator's list. If any id is wrong, nothing is deleted. */
@Command(name = "delete")
final class DeleteCommand implements Runnable {
    @Parameters(paramLabel = "ID", arity = "1..*")
    List<String> ids = List.of();

    @Option(names = {"-y", "--yes"})
    boolean yes;

    @Option(names = "--for-everybody")
    boolean forEverybody;

    private final CommandIo io;
    private final TerminalUi terminal;
    private final Provider<Matches> matches;
    private final Provider<Shelves> shelves;
    private final NeededJars jars;
    private final MatchTable table;

    @Inject
    DeleteCommand(
            CommandIo io,
            TerminalUi terminal,
            Provider<Matches> matches,
            Provider<Shelves> shelves,
            NeededJars jars,
            MatchTable table) {
        this.io = io;
        this.terminal = terminal;
        this.matches = matches;
        this.shelves = shelves;
        this.jars = jars;
        this.table = table;
    }

    @Override
    public void run() {
        List<MatchSummary> chosen = ids.stream()
                .map(Typed::keyword)
                .distinct()
                .map(matches.get()::require)
                .toList();
        if (!yes) {
            table.of(chosen).forEach(io::print);
            if (!terminal.agrees(io.words().say("delete.ask", chosen.size()))) {
                throw new Exit.Refused(Text.of("delete.declined"));
            }
        }
        for (MatchSummary match : chosen) {
            io.say(
                    erases(match) ? "delete.done" : "delete.unlisted",
                    match.header().id());
        }
        jars.cleanUp();
    }

    private boolean erases(MatchSummary match) {
        if (forEverybody) {
            shelves.get().deleteForEverybody(match);
            return true;
        }
        return shelves.get().delete(match, Person.OPERATOR);
    }
}
