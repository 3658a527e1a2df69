package org.arkush.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.engine.fairness.BoundedTrial;
import org.arkush.engine.fairness.Fairness;
import org.arkush.engine.fairness.Trial;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code arkush fairness}: equal bots play a set-up, and the seats take turns to move first. It stores nothing. */
@Command(name = "fairness", sortOptions = false)
final class FairnessCommand implements Runnable {
    @Mixin
    private final SetupArguments arguments;

    @Option(names = "--games", paramLabel = "N")
    Optional<String> games = Optional.empty();

    @Option(names = "--json")
    boolean json;

    @Mixin
    private final WithOption with;

    private final CommandIo io;

    /** What {@code --json} prints. */
    private record Report(@JsonUnwrapped Fairness findings, String verdict, String seed) {}

    @Inject
    FairnessCommand(SetupArguments arguments, WithOption with, CommandIo io) {
        this.arguments = arguments;
        this.with = with;
        this.io = io;
    }

    @Override
    public void run() {
        with.load();
        Optional<Integer> count = games.map(typed -> Usage.number("--games", typed, 1, 1_000_000));
        Catalogue catalogue = arguments.catalogue();
        Seed seed = arguments.seed();
        Trial trial = new Trial(Setup.of(arguments.proposal(), catalogue), seed);
        Fairness findings = count.isPresent()
                ? Fairness.of(ProgressBar.inParallel(count.get(), io.shell(), trial::play), trial.seats())
                : playBounded(trial);
        if (json) {
            io.printJson(new Report(findings, findings.verdict().keyword(), seed.toString()));
        } else {
            print(findings, seed);
        }
    }

    private Fairness playBounded(Trial trial) {
        BoundedTrial bounded = new BoundedTrial(trial);
        try (ProgressBar progress = ProgressBar.inPercent(io.shell())) {
            while (bounded.progress() < 1) {
                bounded.advance();
                progress.reach((int) (100 * bounded.progress()));
            }
        }
        return bounded.findings();
    }

    private void print(Fairness findings, Seed seed) {
        List<Text> sentences = findings.inWords();
        io.say(sentences.get(0));
        FairnessChart.of(findings.bars(), io.words()).forEach(io::print);
        sentences.stream().skip(1).forEach(io::say);
        if (games.isEmpty() && findings.verdict() == Fairness.Verdict.CANNOT_TELL) {
            io.say("cli.more-games");
        }
        io.say("arena.seed", seed.toString());
    }
}
