package org.arkush.app.cli;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code arkush arena}: plays bots against bots, with a game's plain defaults. It stores nothing. */
@Command(name = "arena", sortOptions = false)
final class ArenaCommand implements Runnable {
    @Mixin
    private final SetupArguments arguments;

    @Option(names = "--seats", paramLabel = "LIST")
    Optional<String> seats = Optional.empty();

    @Option(names = "--games", paramLabel = "N")
    String games = "100";

    @Option(names = "--moves", paramLabel = "N")
    String moves = Integer.toString(Match.MOST_MOVES);

    @Option(names = "--json")
    boolean json;

    @Option(names = "--records", paramLabel = "DIR")
    Optional<String> records = Optional.empty();

    @Mixin
    private final WithOption with;

    private final CommandIo io;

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
    ArenaCommand(SetupArguments arguments, WithOption with, CommandIo io) {
        this.arguments = arguments;
        this.with = with;
        this.io = io;
    }

    @Override
    public void run() {
        with.load();
        int count = Usage.number("--games", games, 1, 1_000_000);
        List<Player> players = seats.map(Player::parseAll)
                .filter(seated -> seated.stream().noneMatch(Player::isHuman))
                .orElseThrow(() -> new Refusal("arena.bots-only"));
        Catalogue catalogue = arguments.catalogue();
        Arena arena = new Arena(
                Setup.seating(players, arguments.proposal(), catalogue),
                players,
                Usage.number("--moves", moves, 1, 1_000_000));
        Seed seed = arguments.seed();
        Score score = score(arena.setup().seats(), playAll(arena, seed, count), seed);
        if (json) {
            io.printJson(score);
        } else {
            print(score, arena);
        }
    }

    /** How each game ended, or stood when it was stopped. */
    private List<Status> playAll(Arena arena, Seed seed, int count) {
        Optional<RecordFolder> folder = records.map(Shell::path).map(RecordFolder::new);
        folder.flatMap(given -> given.makeRoomFor(count))
                .ifPresent(aside -> io.warn("arena.moved-aside", aside.toString()));
        return ProgressBar.inParallel(count, io.shell(), index -> {
            Arena.Result result = arena.play(seed, index + 1);
            folder.ifPresent(given -> given.save(index + 1, result.record()));
            return result.status();
        });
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
            io.say("arena.seat", seat + 1, players.get(seat).toString(), won, share.seen(), share.low(), share.high());
        }
        io.say("arena.total", score.games(), score.draws());
        if (score.unfinished() > 0) {
            io.say("arena.unfinished", score.unfinished(), arena.mostMoves());
        }
        io.say("arena.seed", score.seed());
    }
}
