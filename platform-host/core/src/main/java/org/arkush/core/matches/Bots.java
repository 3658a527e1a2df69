package org.arkush.core.matches;

import static java.util.function.Predicate.not;

import com.google.common.collect.MapMaker;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.threads.Waits;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.TimeLimit;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Request;
import org.arkush.engine.setup.AssistOptions;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Chooses the computer's moves. A bot that throws, stalls or cheats costs its own match a random move, and no other.
 */
@Singleton
public final class Bots {
    private static final Logger LOG = LoggerFactory.getLogger(Bots.class);

    /** A stalled bot's thread cannot be stopped. A bot with this many is not run again until one ends. */
    private static final int MOST_RUNAWAYS = 3;

    private final MatchStore store;
    private final Duration timeLimit;

    /** The matches whose bot has stalled. It is not run there again, so a match waits for it only once. */
    private final Set<Match> stalledInMoves =
            Collections.newSetFromMap(new MapMaker().weakKeys().makeMap());

    /** The same for hints, since the bot that gives hints may not be the one that plays. */
    private final Set<Match> stalledInHints =
            Collections.newSetFromMap(new MapMaker().weakKeys().makeMap());

    /** The stalled threads, by the names of the bot's class and the rules. Names stay the same when plugins reload. */
    private final Map<String, List<TimeLimit.Stalled>> runaways = new ConcurrentHashMap<>();

    @Inject
    Bots(MatchStore store, Waits waits) {
        this.store = store;
        this.timeLimit = waits.pluginCode();
    }

    /** The computer's seat that is awaited, if any. */
    public static Optional<Seat> due(Match match) {
        List<Seat> awaited = match.progress().position().status().awaited();
        return awaited.stream().filter(match.header()::isBot).findFirst();
    }

    /** Thinks on the caller's thread, and completes once the move is on disk or another process has got there first. */
    public CompletableFuture<Boolean> move(Match match, Seat seat) {
        if (match.isBehindPlugins()) {
            // Nobody may be following the match, and a plugin that has been disabled must not run on in it.
            match.catchUp();
        }
        Progress progress = match.progress();
        if (!progress.position().status().awaited().contains(seat)) {
            return CompletableFuture.completedFuture(false);
        }
        return match.submit(choose(match, progress, seat)).exceptionally(failure -> {
            if (match.progress().position().equals(progress.position())) {
                throw new CompletionException(Outcomes.cause(failure));
            }
            return false;
        });
    }

    /** True when only one person plays outside a club, or when the set-up turns hints on. */
    public static boolean givesHints(Setup setup, List<Player> players, boolean inClub) {
        return AssistOptions.isOn(AssistOptions.HINTS, setup)
                || (!inClub && players.stream().filter(Player::isHuman).count() == 1);
    }

    /** The computer allows every request, so in a club its opponent could call off any match that was going badly. */
    public static boolean ruleOut(Request.Kind kind, List<Player> players, boolean inClub) {
        return kind == Request.Kind.ABANDON && inClub && !players.stream().allMatch(Player::isHuman);
    }

    /** What the computer would play in a person's seat, knowing only what they do. It thinks on the caller's thread. */
    public Move hint(Match match, Seat seat) {
        Progress progress = match.progress();
        Status status = progress.position().status();
        if (!givesHints(
                progress.referee().setup(),
                match.header().players(),
                match.header().series().club().isPresent())) {
            throw new Refusal("match.no-hints");
        } else if (!status.awaited().contains(seat)) {
            throw new Refusal(status.isOver() ? "move.over" : "move.not-your-turn");
        }
        BotTurn.Choice choice = chooseInTime(match, progress, seat, Bot.Level.HARD, stalledInHints);
        if (choice.fault().isPresent()) {
            throw new Refusal("match.hint-failed");
        } else if (match.header().players().size() == 1) {
            // Best scores are kept only for one-player matches, and a hint disqualifies the score.
            store.markAssisted(match.header().id());
        }
        return choice.move();
    }

    private Attempt choose(Match match, Progress progress, Seat seat) {
        Position position = progress.position();
        if (progress.log().size() >= Match.MOST_MOVES) {
            return Attempt.in(position, seat, Move.RESIGN);
        }
        Bot.Level level = match.header().players().get(seat.number() - 1).bot().orElseThrow();
        BotTurn.Choice choice = chooseInTime(match, progress, seat, level, stalledInMoves);
        Attempt attempt = Attempt.in(position, seat, choice.move());
        return choice.fault().isPresent() ? attempt.asFallback() : attempt;
    }

    private BotTurn.Choice chooseInTime(
            Match match, Progress progress, Seat seat, Bot.Level level, Set<Match> stalledIn) {
        Proposal played = match.header().proposal();
        Optional<Bot<Object>> bot = progress.referee().setup().botFor(level);
        BotTurn turn = new BotTurn(progress.referee(), progress.position(), seat);
        // A house rule's advice runs with the bot, and must not put it out of use for matches without that rule.
        String name = bot.map(player -> player.getClass().getName()).orElse(played.game()) + played.rules();
        List<TimeLimit.Stalled> running = runaways.computeIfAbsent(name, any -> new CopyOnWriteArrayList<>());
        running.removeIf(not(TimeLimit.Stalled::isStillRunning));
        if (stalledIn.contains(match) || running.size() >= MOST_RUNAWAYS) {
            return turn.fallbackFor(new TimeoutException());
        }
        try {
            BotTurn.Choice choice = TimeLimit.run("bot", timeLimit, () -> turn.choose(bot, level));
            choice.fault().ifPresent(fault -> LOG.error("The bot {} failed", name, fault));
            return choice;
        } catch (ExecutionException e) {
            LOG.error("The bot {} failed", name, e.getCause());
            return turn.fallbackFor(e);
        } catch (TimeLimit.Stalled e) {
            LOG.error(
                    "The bot {} stalled, and the match {} goes on without it",
                    name,
                    match.header().id(),
                    e);
            stalledIn.add(match);
            running.add(e);
            return turn.fallbackFor(e);
        }
    }
}
