package org.arkush.app.matches;

import com.google.common.collect.MapMaker;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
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
import org.arkush.api.Text;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.Position;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the computer's moves. A bot that throws, stalls or cheats costs its match nothing but a random move. */
@Singleton
public final class Bots {
    private static final Logger LOG = LoggerFactory.getLogger(Bots.class);

    private final Duration timeLimit;
    private final Set<Bot<?>> stalled =
            Collections.newSetFromMap(new MapMaker().weakKeys().makeMap());
    private final ExecutorService thinking = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("bot-%d").build());

    @Inject
    Bots() {
        this(Duration.ofSeconds(10));
    }

    Bots(Duration timeLimit) {
        this.timeLimit = timeLimit;
    }

    /** The computer's seat that is awaited, if any. */
    public static Optional<Seat> due(Match match) {
        return match.progress().position().status().awaited().stream()
                .filter(seat -> !match.seating().at(seat).isHuman())
                .findFirst();
    }

    /** Makes one move for this seat, unless another process gets there first. */
    public void move(Match match, Seat seat) {
        Progress progress = match.progress();
        Position position = progress.position();
        if (!position.status().awaited().contains(seat)) {
            return;
        }
        BotTurn turn = new BotTurn(progress.referee(), position, seat);
        Bot.Level level = match.seating().at(seat).bot().orElseThrow();
        Optional<Bot<Object>> bot =
                progress.catalogue().botFor(match.header().proposal().game(), level);
        Optional<Move> chosen = bot.flatMap(player -> ask(player, level, turn));
        if (bot.isPresent() && chosen.isEmpty()) {
            match.notify(Text.of("match.bot-failed", seat));
        }
        try {
            match.play(Attempt.in(position, seat, chosen.orElseGet(turn::atRandom)));
        } catch (Refusal refusal) {
            if (match.progress().position().equals(position)) {
                throw refusal;
            }
        }
    }

    private Optional<Move> ask(Bot<Object> bot, Bot.Level level, BotTurn turn) {
        if (stalled.contains(bot)) {
            return Optional.empty();
        }
        Future<Move> answer = thinking.submit(() -> turn.ask(bot, level));
        try {
            return Optional.ofNullable(answer.get(timeLimit.toMillis(), TimeUnit.MILLISECONDS))
                    .filter(turn::isLegal);
        } catch (ExecutionException e) {
            LOG.error("The bot {} failed", bot.getClass().getName(), e.getCause());
        } catch (TimeoutException e) {
            LOG.error(
                    "The bot {} stalled, and is set aside until the next start",
                    bot.getClass().getName());
            stalled.add(bot);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        answer.cancel(true);
        return Optional.empty();
    }
}
