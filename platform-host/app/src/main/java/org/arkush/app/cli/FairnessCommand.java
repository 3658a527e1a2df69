package org.arkush.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.arkush.engine.fairness.BoundedTrial;
import org.arkush.engine.fairness.Fairness;
import org.arkush.engine.fairness.Trial;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code arkush fairness}: equal bots play a set-up, and the seats take turns to move first. It stores nothing. */
@Command(name = "fairness", sortOptions = false)
final class FairnessCommand implements Callable<Integer> {
    @Mixin
    SetupArguments arguments = new SetupArguments();

    @Option(names = "--games", paramLabel = "N")
    @Nullable
    String games;

    @Option(names = "--json")
    boolean json;

    @Mixin
    WithOption with = new WithOption();

    private final WithOption.Loader loader;
    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<Library> library;
    private final Provider<ProblemReporter> problems;
    private final Provider<Seed> seeds;

    /** What {@code --json} prints. */
    private record Report(@JsonUnwrapped Fairness findings, String verdict, String seed) {}

    @Inject
    FairnessCommand(
            Shell shell,
            Provider<Words> words,
            Provider<Library> library,
            Provider<ProblemReporter> problems,
            Provider<Seed> seeds,
            WithOption.Loader loader) {
        this.loader = loader;
        this.shell = shell;
        this.words = words;
        this.library = library;
        this.problems = problems;
        this.seeds = seeds;
    }

    @Override
    public Integer call() {
        loader.load(with);
        Optional<Integer> count = Optional.ofNullable(games).map(typed -> Usage.number("--games", typed, 1, 1_000_000));
        Catalogue catalogue = library.get().catalogue();
        Seed seed = arguments.seedOr(seeds);
        Trial trial =
                new Trial(Setup.of(arguments.proposal(library.get(), problems.get()), catalogue), catalogue, seed);
        Fairness findings = count.isPresent() ? playAll(trial, count.get()) : playAWhile(trial);
        if (json) {
            shell.printJson(new Report(findings, findings.verdict().keyword(), seed.toString()));
        } else {
            print(findings, seed, words.get());
        }
        return Exit.DONE;
    }

    private Fairness playAll(Trial trial, int count) {
        try (ProgressBar progress = ProgressBar.counting(count, shell)) {
            return Fairness.of(
                    IntStream.range(0, count)
                            .parallel()
                            .mapToObj(number -> {
                                Trial.Result result = trial.play(number);
                                progress.advance();
                                return result;
                            })
                            .toList(),
                    trial.seats());
        }
    }

    private Fairness playAWhile(Trial trial) {
        BoundedTrial bounded = new BoundedTrial(trial);
        try (ProgressBar progress = ProgressBar.inPercent(shell)) {
            while (bounded.progress() < 1) {
                bounded.advance();
                progress.reach((int) (100 * bounded.progress()));
            }
        }
        return bounded.findings();
    }

    private void print(Fairness findings, Seed seed, Words words) {
        List<String> sentences = findings.inWords().stream().map(words::say).toList();
        shell.print(sentences.get(0));
        FairnessChart.of(findings.bars(), words).forEach(shell::print);
        sentences.stream().skip(1).forEach(shell::print);
        if (games == null && findings.verdict() == Fairness.Verdict.CANNOT_TELL) {
            shell.print(words.say("cli.more-games"));
        }
        shell.print(words.say("arena.seed", seed.toString()));
    }
}
