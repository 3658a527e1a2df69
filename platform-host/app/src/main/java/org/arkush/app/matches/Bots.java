package org.arkush.app.matches;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.app.store.StoreFailure;
import org.arkush.app.threads.Daemons;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.Position;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the computer's moves. A bot that throws, stalls or cheats costs its match nothing but a random move. */
@Singleton
public final class Bots {
    private static final Logger LOG = LoggerFactory.getLogger(Bots.class);

    private final Duration timeLimit;
    /** By the name of their class, which outlasts a change of plugins. */
    private final Set<String> stalled = ConcurrentHashMap.newKeySet();

    private final ExecutorService thinking = Executors.newCachedThreadPool(Daemons.named("bot"));

    @Inject
    Bots() {
        this(Duration.ofSeconds(10));
    }

    Bots(Duration timeLimit) {
        this.timeLimit = timeLimit;
    }

    /** The computer's seat that is awaited, if any. */
    public static Optional<Seat> due(Match match) {
        for (Seat seat : match.progress().position().status().awaited()) {
            if (match.header().isBot(seat)) {
                return Optional.of(seat);
            }
        }
        return Optional.empty();
    }

    /** Makes one move for this seat, unless another process gets there first. */
    public void move(Match match, Seat seat) {
        Progress progress = match.progress();
        Position position = progress.position();
        if (!position.status().awaited().contains(seat)) {
            return;
        } else if (progress.log().size() >= Match.MOST_MOVES) {
            play(match, position, Attempt.in(position, seat, Move.RESIGN));
            return;
        }
        BotTurn turn = new BotTurn(progress.referee(), position, seat);
        Bot.Level level = match.header().players().get(seat.number() - 1).bot().orElseThrow();
        Optional<Bot<Object>> bot =
                progress.catalogue().botFor(match.header().proposal().game(), level);
        Optional<Move> chosen = bot.flatMap(player -> ask(player, level, turn));
        if (chosen.isEmpty() || !isAccepted(match, position, Attempt.in(position, seat, chosen.get()))) {
            Attempt random = Attempt.in(position, seat, turn.atRandom());
            play(match, position, bot.isPresent() ? random.asFallback() : random);
        }
    }

    private static boolean isAccepted(Match match, Position position, Attempt attempt) {
        try {
            play(match, position, attempt);
            return true;
        } catch (StoreFailure notTheBotsFault) {
            throw notTheBotsFault;
        } catch (Refusal illegal) {
            return false;
        }
    }

    /** A refusal counts only if the match has not gone on from this position meanwhile. */
    private static void play(Match match, Position position, Attempt attempt) {
        try {
            match.play(attempt);
        } catch (Refusal refusal) {
            if (match.progress().position().equals(position)) {
                throw refusal;
            }
        }
    }

    private Optional<Move> ask(Bot<Object> bot, Bot.Level level, BotTurn turn) {
        String name = bot.getClass().getName();
        if (stalled.contains(name)) {
            return Optional.empty();
        }
        Future<Move> answer = thinking.submit(() -> turn.ask(bot, level));
        try {
            return Optional.ofNullable(answer.get(timeLimit.toMillis(), TimeUnit.MILLISECONDS));
        } catch (ExecutionException e) {
            LOG.error("The bot {} failed", name, e.getCause());
        } catch (TimeoutException e) {
            LOG.error("The bot {} stalled, and is set aside until the next start", name);
            stalled.add(name);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        answer.cancel(true);
        return Optional.empty();
    }
}
