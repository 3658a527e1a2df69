package org.arkush.app.cli;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.matches.Match;
import org.arkush.engine.bots.Arena;
import org.arkush.engine.bots.Proportion;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code arkush arena}: plays bots against bots, with a game's plain defaults. It stores nothing. */
@Command(name = "arena", sortOptions = false)
final class ArenaCommand implements Callable<Integer> {
    @Mixin
    SetupArguments arguments = new SetupArguments();

    @Mixin
    SeatsOption seating = new SeatsOption();

    @Option(names = "--games", paramLabel = "N")
    String games = "100";

    @Option(names = "--moves", paramLabel = "N")
    String moves = Integer.toString(Match.MOST_MOVES);

    @Option(names = "--json")
    boolean json;

    @Option(names = "--records", paramLabel = "DIR")
    @Nullable
    String records;

    @Mixin
    WithOption with = new WithOption();

    private final WithOption.Loader loader;
    private final Shell shell;
    private final Provider<Words> words;
    private final Provider<Library> library;
    private final Provider<ProblemReporter> problems;
    private final Provider<Seed> seeds;

    /** What {@code --json} prints. Each list has one entry for each seat. */
    @JsonPropertyOrder({"games", "draws", "unfinished", "wins", "intervals"})
    private record Score(
            int games,
            long draws,
            long unfinished,
            List<Long> wins,
            @JsonIgnore List<Proportion> shares,
            String seed) {
        @JsonProperty
        List<List<Double>> intervals() {
            return shares.stream()
                    .map(share -> List.of(share.low(), share.high()))
                    .toList();
        }
    }

    @Inject
    ArenaCommand(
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
        int count = Usage.number("--games", games, 1, 1_000_000);
        List<Player> players = seating.players()
                .filter(seated -> seated.stream().noneMatch(Player::isHuman))
                .orElseThrow(() -> new Refusal("arena.bots-only"));
        Catalogue catalogue = library.get().catalogue();
        Arena arena = new Arena(
                catalogue,
                Setup.seating(players, arguments.proposal(library.get(), problems.get()), catalogue),
                players,
                Usage.number("--moves", moves, 1, 1_000_000));
        Seed seed = arguments.seedOr(seeds);
        Score score = score(arena.setup().seats(), playAll(arena, seed, count), seed);
        if (json) {
            shell.printJson(score);
        } else {
            print(score, arena);
        }
        return Exit.DONE;
    }

    /** How each game ended, or stood when it was stopped. */
    private List<Status> playAll(Arena arena, Seed seed, int count) {
        Optional<RecordFolder> folder =
                Optional.ofNullable(records).map(Shell::path).map(RecordFolder::new);
        folder.flatMap(given -> given.makeRoomFor(count))
                .ifPresent(aside -> shell.warn(words.get().say("arena.moved-aside", aside.toString())));
        try (ProgressBar progress = ProgressBar.counting(count, shell)) {
            return IntStream.rangeClosed(1, count)
                    .parallel()
                    .mapToObj(number -> {
                        Arena.Result bout = arena.play(seed, number);
                        folder.ifPresent(given -> given.save(number, bout.record()));
                        progress.advance();
                        return bout.status();
                    })
                    .toList();
        }
    }

    private static Score score(List<Seat> seats, List<Status> ends, Seed seed) {
        List<List<Seat>> winners = ends.stream()
                .filter(Status::isOver)
                .map(end -> ((Status.Over) end).winners())
                .toList();
        List<Long> wins = seats.stream()
                .map(seat -> winners.stream().filter(won -> won.contains(seat)).count())
                .toList();
        List<Proportion> shares =
                wins.stream().map(won -> Proportion.of(won, ends.size())).toList();
        return new Score(
                ends.size(),
                winners.stream().filter(List::isEmpty).count(),
                ends.size() - winners.size(),
                wins,
                shares,
                seed.toString());
    }

    private void print(Score score, Arena arena) {
        List<Player> players = arena.players();
        for (int seat = 0; seat < players.size(); seat++) {
            long won = score.wins().get(seat);
            Proportion share = score.shares().get(seat);
            say("arena.seat", seat + 1, players.get(seat).toString(), won, share.seen(), share.low(), share.high());
        }
        say("arena.total", score.games(), score.draws());
        if (score.unfinished() > 0) {
            say("arena.unfinished", score.unfinished(), arena.mostMoves());
        }
        say("arena.seed", score.seed());
    }

    private void say(String key, Object... arguments) {
        shell.print(words.get().say(key, arguments));
    }
}
