package org.arkush.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.Typed;
import org.arkush.core.lists.Profiles;
import org.arkush.core.people.Person;
import org.arkush.core.scores.Rivalry;
import org.arkush.core.scores.Score;
import org.arkush.core.scores.Scorebook;
import org.arkush.core.storage.ListStore;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arkush scores}: who has beaten whom in the operator's own matches. */
@Command(name = "scores")
final class ScoresCommand implements Callable<Integer> {
    @Parameters(paramLabel = "GAME", arity = "0..1")
    @Nullable
    String game;

    @Option(names = "--month", paramLabel = "YYYY-MM")
    @Nullable
    String month;

    @Option(names = "--json")
    boolean json;

    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<Library> library;
    private final Provider<ListStore> lists;
    private final Provider<Profiles> profiles;
    private final Clock clock;

    private record Line(
            String one,
            String other,
            String game,
            String name,
            @JsonUnwrapped Score score) {}

    private record Alone(String who, String game, String name, int best, int played) {}

    @Inject
    ScoresCommand(
            Shell shell,
            Provider<Words> words,
            Provider<Library> library,
            Provider<ListStore> lists,
            Provider<Profiles> profiles,
            Clock clock) {
        this.shell = shell;
        this.words = words;
        this.library = library;
        this.lists = lists;
        this.profiles = profiles;
        this.clock = clock;
    }

    @Override
    public Integer call() {
        Words plain = words.get();
        Scorebook book =
                Scorebook.of(Person.OPERATOR, profiles.get().of(Person.OPERATOR), clock.getZone(), lists.get());
        Optional<String> wanted =
                Optional.ofNullable(game).map(Typed::keyword).map(id -> book.filterFor(id, library.get()));
        Optional<YearMonth> when = Optional.ofNullable(month).map(Scorebook::month);
        List<Rivalry> rivalries = book.rivalries(wanted, when);
        List<Alone> bests = book.bests(wanted, when).stream()
                .map(best -> new Alone(
                        plain.say(best.who().name()),
                        best.proposal().game(),
                        best.name(library.get().catalogue(), plain),
                        best.score().points(),
                        best.played()))
                .toList();
        if (json) {
            rivalries.forEach(rivalry -> printJson(rivalry, plain));
            bests.forEach(shell::printJson);
        } else if (rivalries.isEmpty() && bests.isEmpty()) {
            shell.print(plain.say("scores.none"));
        } else {
            rivalries.forEach(rivalry -> print(rivalry, plain));
            bests.forEach(best -> shell.print(plain.say("scores.best", best.who(), best.name(), best.best())));
        }
        return Exit.DONE;
    }

    private void print(Rivalry rivalry, Words plain) {
        Score total = rivalry.total();
        shell.print(plain.say(
                "scores.rivalry",
                rivalry.one().name(),
                total.wins(),
                total.losses(),
                rivalry.other().name(),
                total.draws()));
        rivalry.byTitle()
                .forEach((title, score) -> shell.print("  "
                        + plain.say(
                                "scores.in-game", title.nameIn(plain), score.wins(), score.losses(), score.draws())));
    }

    private void printJson(Rivalry rivalry, Words plain) {
        rivalry.byTitle()
                .forEach((title, score) -> shell.printJson(new Line(
                        plain.say(rivalry.one().name()),
                        plain.say(rivalry.other().name()),
                        title.game(),
                        title.nameIn(plain),
                        score)));
    }
}
