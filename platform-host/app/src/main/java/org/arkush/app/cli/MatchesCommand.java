package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchSummary;
import picocli.CommandLine.Command;

/** {@code arkush matches}: the saved matches, unfinished ones first. */
@Command(name = "matches")
final class MatchesCommand implements Runnable {
    private final CommandIo io;
    private final Provider<Matches> matches;
    private final MatchTable table;

    @Inject
    MatchesCommand(CommandIo io, Provider<Matches> matches, MatchTable table) {
        this.io = io;
        this.matches = matches;
        this.table = table;
    }

    @Override
    public void run() {
        List<MatchSummary> saved = matches.get().listFor(Person.OPERATOR, Integer.MAX_VALUE);
        if (saved.isEmpty()) {
            io.say("matches.none");
        } else {
            table.of(saved).forEach(io::print);
        }
    }
}
