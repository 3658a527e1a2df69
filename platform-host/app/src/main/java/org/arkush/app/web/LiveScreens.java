package org.arkush.app.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsMessageContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.app.matches.Bots;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Matches;
import org.arkush.app.matches.Progress;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends each open page its screen whenever that changes, and keeps the computer's seats moving. */
@Singleton
final class LiveScreens {
    private static final Logger LOG = LoggerFactory.getLogger(LiveScreens.class);
    /** How soon a move made in a terminal shows in the browser, and a bot's failed move is tried again. */
    private static final Duration LOOK_AROUND = Duration.ofSeconds(1);

    private final Requests requests;
    private final Matches matches;
    private final Bots bots;
    private final Map<String, Subscription> subscriptions = new ConcurrentHashMap<>();
    private final Set<Match> awaitingBot = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService clock = Executors.newScheduledThreadPool(
            4,
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("pace-%d").build());
    private volatile Duration pace = Duration.ZERO;

    /** A page's first message, which it sends again to change the language or to look alone. */
    private record Wish(
            @Nullable String token,
            @Nullable String language,
            @Nullable Integer alone) {}

    @Inject
    LiveScreens(Requests requests, Matches matches, Bots bots) {
        this.requests = requests;
        this.matches = matches;
        this.bots = bots;
    }

    void addTo(RoutesConfig routes) {
        routes.ws("/api/matches/{id}/live", socket -> {
            socket.onConnect(WsContext::enableAutomaticPings);
            socket.onMessage(this::subscribe);
            socket.onClose(this::unsubscribe);
            socket.onError(this::unsubscribe);
        });
    }

    /** Returns the way to stop. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    Runnable start(Duration botPace) {
        pace = botPace;
        clock.scheduleWithFixedDelay(
                this::lookAround, LOOK_AROUND.toMillis(), LOOK_AROUND.toMillis(), TimeUnit.MILLISECONDS);
        return clock::shutdownNow;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    void keepMoving(Match match) {
        if (Bots.due(match).isPresent() && !clock.isShutdown() && awaitingBot.add(match)) {
            clock.schedule(() -> moveBot(match), pauseBeforeBot(match).toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** A turn of many moves goes at twice the pace after its first. */
    private Duration pauseBeforeBot(Match match) {
        List<Progress.Entry> log = match.progress().log();
        return !log.isEmpty()
                        && Bots.due(match)
                                .equals(Optional.of(log.get(log.size() - 1).seat()))
                ? pace.dividedBy(2)
                : pace;
    }

    private void moveBot(Match match) {
        boolean moved = attempt(match, () -> Bots.due(match).ifPresent(seat -> bots.move(match, seat)));
        awaitingBot.remove(match);
        if (moved) {
            keepMoving(match);
        }
    }

    private void lookAround() {
        subscriptions.values().stream()
                .collect(Collectors.groupingBy(Subscription::match))
                .forEach((match, watching) -> attempt(match, () -> {
                    Optional<Text> trouble = troubleWith(match);
                    watching.forEach(subscription -> subscription.report(trouble));
                }));
    }

    private Optional<Text> troubleWith(Match match) {
        try {
            match.catchUp();
            keepMoving(match);
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal.reason());
        }
    }

    private static boolean attempt(Match match, Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException e) {
            LOG.warn("The match {} cannot go on for now", match.header().id(), e);
            return false;
        }
    }

    private void subscribe(WsMessageContext socket) {
        unsubscribe(socket);
        Words words = requests.words("");
        try {
            Wish wish = Requests.read(socket.message(), Wish.class);
            String language = Objects.toString(wish.language(), "");
            words = requests.words(language);
            Match match = requests.visitor(Objects.toString(wish.token(), "")).open(socket.pathParam("id"), matches);
            Subscription subscription = new Subscription(
                    socket,
                    match,
                    Optional.ofNullable(wish.alone()).map(match.referee()::seat),
                    () -> requests.words(language));
            subscriptions.put(socket.sessionId(), subscription);
            subscription.open();
            keepMoving(match);
        } catch (Refusal refusal) {
            socket.send(Map.of("reason", words.say(refusal.reason())));
        } catch (JsonProcessingException e) {
            socket.send(Map.of("reason", words.say("web.bad-json", e.getOriginalMessage())));
        }
    }

    private void unsubscribe(WsContext socket) {
        Optional.ofNullable(subscriptions.remove(socket.sessionId())).ifPresent(Subscription::close);
    }
}
