package org.arkush.web.sockets;

import com.google.common.collect.FluentIterable;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Point;
import org.arkush.core.community.Community;
import org.arkush.core.live.Autoplay;
import org.arkush.core.live.Follower;
import org.arkush.core.live.Remark;
import org.arkush.core.live.Room;
import org.arkush.core.live.Rooms;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Person;
import org.arkush.core.threads.Workers;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Failures;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.Limits;
import org.arkush.web.limits.ScreenMemory;
import org.arkush.web.moves.MoveIntake;
import org.arkush.web.moves.MoveJson;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visit;
import org.arkush.web.visitors.Visitor;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.RemarkJson;
import org.arkush.web.wire.ServerMessage;
import org.arkush.web.wire.ServerMessage.Answer;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** The protocol of one WebSocket: the client follows a match's screen, and sends moves. */
final class Conversation implements Follower {
    /** The limit on moves whose answers have not been sent yet. */
    private static final int MOST_UNANSWERED = 32;

    private final Session session;
    private final String matchId;
    private final Limits.Client client;
    private final Services services;
    private final Outbox outbox;
    private final ScreenMemory.Share memory;
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    /** Only each seat's latest, so that a client that stops reading piles up none. */
    private final Map<Seat, Remark> remarks = new ConcurrentHashMap<>();

    private final AtomicInteger unanswered = new AtomicInteger();
    private final AtomicBoolean pongDue = new AtomicBoolean();
    private volatile @Nullable Following following;
    private volatile Person person = Person.NOBODY;
    private volatile Language language;
    private volatile boolean hidden;

    /** What all conversations share. */
    record Services(
            Visitors visitors,
            Community community,
            RequestWords wording,
            Vocabulary vocabulary,
            MatchAccess access,
            Rooms rooms,
            Autoplay autoplay,
            MoveIntake intake,
            ScreenMemory screens,
            Workers workers) {
        @Inject
        Services {}
    }

    private record Following(Visit visit, Room room, ScreenFeed feed) {}

    /** Every kind of message that a client sends. */
    private record ClientMessage(
            String type,
            @Nullable String token,
            @Nullable String key,
            @Nullable String language,
            @Nullable Integer alone,
            boolean hidden,
            int seat,
            @Nullable String move,
            @Nullable String id,
            @Nullable Integer movesMade,
            boolean warn) {
        MoveJson asMove() {
            return new MoveJson(seat, Json.required(move, "move"), id, movesMade, warn);
        }
    }

    Conversation(Session session, String matchId, Language language, Limits.Client client, Services services) {
        this.session = session;
        this.matchId = matchId;
        this.language = language;
        this.client = client;
        this.services = services;
        this.memory = services.screens().newShare();
        this.outbox = new Outbox(session, this::nextMessage, services.workers());
    }

    /** Called for one message at a time. */
    void handle(String text) {
        if (outbox.isClosed()) {
            return;
        }
        try {
            ClientMessage message = Json.read(text, ClientMessage.class);
            switch (message.type()) {
                case "move" -> move(message);
                case "follow" -> follow(message);
                case "sight" -> noteSight(message);
                case "ping" -> {
                    client.countRequest();
                    pongDue.set(true);
                    outbox.flush();
                }
                default -> throw new Denial(HttpStatus.BAD_REQUEST, "web.bad-type");
            }
        } catch (RuntimeException e) {
            dismiss(Failures.asRefusal(e));
        }
    }

    boolean isFollowing() {
        return following != null;
    }

    /** Called after the last message. */
    void end() {
        Following ended = following;
        following = null;
        memory.release();
        if (ended != null) {
            services.rooms().leave(ended.room(), this);
        }
    }

    @Override
    public Person person() {
        return person;
    }

    @Override
    public boolean isLooking() {
        return !hidden;
    }

    @Override
    public void refresh() {
        outbox.flush();
    }

    @Override
    public void hear(Remark remark) {
        remarks.put(remark.seat(), remark);
        services.workers().execute(outbox::flush);
    }

    @Override
    public void dismiss(Refusal reason) {
        outbox.closeWith(Json.write(ServerMessage.ofRefusal(answerTo(null, reason))));
    }

    private void follow(ClientMessage message) {
        if (message.language() != null) {
            language = services.wording().language(message.language());
        }
        client.countRequest();
        if (!person.equals(Person.NOBODY)) {
            throw new Denial(HttpStatus.BAD_REQUEST, "web.follow-once");
        }
        Visitor asking = services.visitors().with(Objects.toString(message.token(), ""), message.key());
        person = asking.person();
        hidden = message.hidden();
        services.community().requireAdmitted(person);
        Match match = services.access().open(matchId, asking, client.visitor(asking.token()), () -> !session.isOpen());
        Optional<Seat> alone = Optional.ofNullable(message.alone()).map(match.referee()::seat);
        match.attend(person, alone);
        Room room = services.rooms().enter(match, this);
        ScreenFeed feed = new ScreenFeed(
                room, person, alone, plugins -> services.vocabulary().of(plugins, language));
        following = new Following(new Visit(asking, room.match()), room, feed);
        room.refresh();
        services.autoplay().moveIfDue(room.match());
    }

    private void noteSight(ClientMessage message) {
        client.countRequest();
        hidden = message.hidden();
        Following followed = following;
        if (followed != null) {
            followed.room().recount();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The outcome goes to the client.
    private void move(ClientMessage message) {
        Following followed = following;
        if (followed == null) {
            throw new Denial(HttpStatus.BAD_REQUEST, "web.follow-once");
        } else if (unanswered.incrementAndGet() > MOST_UNANSWERED) {
            throw new Denial(HttpStatus.TOO_MANY_REQUESTS, "web.limit.unanswered", MOST_UNANSWERED);
        }
        try {
            client.countRequest();
            services.intake()
                    .submit(message.asMove(), followed.visit())
                    .whenComplete((added, failure) -> answer(message.id(), failure));
        } catch (Refusal refusal) {
            answer(message.id(), refusal);
        }
    }

    private void answer(@Nullable String id, @Nullable Throwable failure) {
        answers.add(
                failure == null
                        ? new Answer(id, HttpStatus.OK.getCode(), null, null)
                        : answerTo(id, Failures.asRefusal(failure)));
        outbox.flush();
    }

    private Answer answerTo(@Nullable String id, Refusal refusal) {
        Following followed = following;
        Words words = followed == null
                ? services.wording().in(language)
                : services.wording().of(followed.visit().match(), language).naming(followed.visit()::nameOf);
        Point at = FluentIterable.from(refusal.reason().arguments())
                .filter(Point.class)
                .first()
                .orNull();
        return new Answer(id, Denial.statusOf(refusal).getCode(), words.say(refusal.reason()), at);
    }

    private List<RemarkJson> takeRemarks() {
        return remarks.isEmpty()
                ? List.of()
                : remarks.keySet().stream()
                        .map(remarks::remove)
                        .map(RemarkJson::of)
                        .toList();
    }

    /** The answers are taken first, so that the screen that goes with them shows their moves. */
    private Optional<String> nextMessage() {
        List<Answer> ready = new ArrayList<>();
        for (Answer answer = answers.poll(); answer != null; answer = answers.poll()) {
            ready.add(answer);
            unanswered.decrementAndGet();
        }
        try {
            Following followed = following;
            ServerMessage update =
                    followed == null ? ServerMessage.NOTHING : followed.feed().update();
            ServerMessage message = update.with(ready, takeRemarks(), pongDue.getAndSet(false));
            if (message.equals(ServerMessage.NOTHING)) {
                return Optional.empty();
            } else if (followed == null) {
                return Optional.of(Json.write(message));
            }
            String json = followed.feed().write(message);
            memory.count(json, followed.feed()::sizeOfScreen);
            return Optional.of(json);
        } catch (RuntimeException e) {
            dismiss(Failures.asRefusal(e));
            return Optional.empty();
        }
    }
}
