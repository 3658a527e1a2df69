package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import org.arkush.core.library.Listing;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code arkush games}. */
@Command(name = "games")
final class GamesCommand implements Runnable {
    @Option(names = "--json")
    boolean json;

    @Option(names = "--questions")
    boolean questions;

    @Mixin
    private final WithOption with;

    private final CommandIo io;
    private final Provider<Library> library;
    private final ProblemReporter problems;

    @Inject
    GamesCommand(WithOption with, CommandIo io, Provider<Library> library, ProblemReporter problems) {
        this.with = with;
        this.io = io;
        this.library = library;
        this.problems = problems;
    }

    @Override
    public void run() {
        with.load();
        Library all = library.get();
        Words words = io.words();
        List<GameListing> games = Listing.allIn(all, words).stream()
                .map(listing -> new GameListing(listing, all, io.using(words)))
                .toList();
        if (json) {
            io.printJson(games.stream().map(GameListing::toJson).toList());
        } else if (questions) {
            games.stream().filter(GameListing::isAGame).forEach(GameListing::printQuestions);
        } else {
            games.forEach(GameListing::print);
        }
        problems.report();
    }
}
