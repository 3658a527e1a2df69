package org.arkush.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Typed;
import org.arkush.core.lists.Profiles;
import org.arkush.core.people.Person;
import org.arkush.core.scores.Rivalry;
import org.arkush.core.scores.Score;
import org.arkush.core.scores.Scorebook;
import org.arkush.core.storage.ListStore;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush scores}: who has beaten whom in the operator's own matches. */
@Command(name = "scores")
final class ScoresCommand implements Runnable {
    @Parameters(paramLabel = "GAME", arity = "0..1")
    Optional<String> game = Optional.empty();

    @Option(names = "--month", paramLabel = "YYYY-MM")
    Optional<String> month = Optional.empty();

    @Option(names = "--json")
    boolean json;

    private final CommandIo io;
    private final Provider<Library> library;
    private final Provider<ListStore> lists;
    private final Provider<Profiles> profiles;
    private final Clock clock;

    private record RivalryLine(
            String one,
            String other,
            String game,
            String name,
            @JsonUnwrapped Score score) {}

    private record BestLine(String who, String game, String name, int best, int played) {}

    @Inject
    ScoresCommand(
            CommandIo io,
            Provider<Library> library,
            Provider<ListStore> lists,
            Provider<Profiles> profiles,
            Clock clock) {
        this.io = io;
        this.library = library;
        this.lists = lists;
        this.profiles = profiles;
        this.clock = clock;
    }

    @Override
    public void run() {
        Words words = io.words();
        Scorebook book =
                Scorebook.of(Person.OPERATOR, profiles.get().of(Person.OPERATOR), clock.getZone(), lists.get());
        Optional<String> wanted = game.map(Typed::keyword).map(id -> book.filterFor(id, library.get()));
        Optional<YearMonth> when = month.map(Scorebook::month);
        List<Rivalry> rivalries = book.rivalries(wanted, when);
        List<BestLine> bests = book.bests(wanted, when).stream()
                .map(best -> new BestLine(
                        words.say(best.who().name()),
                        best.proposal().game(),
                        best.name(library.get().catalogue(), words),
                        best.score().points(),
                        best.played()))
                .toList();
        if (json) {
            rivalries.forEach(rivalry -> printJson(rivalry, words));
            bests.forEach(io::printJson);
        } else if (rivalries.isEmpty() && bests.isEmpty()) {
            io.say("scores.none");
        } else {
            rivalries.forEach(rivalry -> print(rivalry, words));
            bests.forEach(best -> io.say("scores.best", best.who(), best.name(), best.best()));
        }
    }

    private void print(Rivalry rivalry, Words words) {
        Score total = rivalry.total();
        io.say(
                "scores.rivalry",
                rivalry.one().name(),
                total.wins(),
                total.losses(),
                rivalry.other().name(),
                total.draws());
        rivalry.byTitle()
                .forEach((title, score) -> io.print("  "
                        + words.say(
                                "scores.in-game", title.nameIn(words), score.wins(), score.losses(), score.draws())));
    }

    private void printJson(Rivalry rivalry, Words words) {
        rivalry.byTitle()
                .forEach((title, score) -> io.printJson(new RivalryLine(
                        words.say(rivalry.one().name()),
                        words.say(rivalry.other().name()),
                        title.game(),
                        title.nameIn(words),
                        score)));
    }
}
