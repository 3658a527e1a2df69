package org.arkush.core.matches;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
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
import java.util.concurrent.TimeoutException;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.threads.Daemons;
import org.arkush.core.threads.Waits;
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
    Bots(Waits waits) {
        this.timeLimit = waits.botMove();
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
        BotTurn.Choice choice = bot.map(player -> inTime(player, level, turn)).orElseGet(turn::atRandom);
        Attempt attempt = Attempt.in(position, seat, choice.move());
        play(match, position, choice.fault().isPresent() ? attempt.asFallback() : attempt);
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

    private BotTurn.Choice inTime(Bot<Object> bot, Bot.Level level, BotTurn turn) {
        String name = bot.getClass().getName();
        if (stalled.contains(name)) {
            return turn.inPlaceOf(new TimeoutException());
        }
        Future<BotTurn.Choice> answer = thinking.submit(() -> turn.choose(Optional.of(bot), level));
        try {
            BotTurn.Choice choice = requireNonNull(Uninterruptibles.getUninterruptibly(answer, timeLimit));
            choice.fault().ifPresent(fault -> LOG.error("The bot {} failed", name, fault));
            return choice;
        } catch (ExecutionException e) {
            LOG.error("The bot {} failed", name, e.getCause());
            return turn.inPlaceOf(e);
        } catch (TimeoutException e) {
            LOG.error("The bot {} stalled, and is set aside until the next start", name);
            stalled.add(name);
            answer.cancel(true);
            return turn.inPlaceOf(e);
        }
    }
}
