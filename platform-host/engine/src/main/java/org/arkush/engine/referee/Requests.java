package org.arkush.engine.referee;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Scene;
import org.arkush.engine.referee.Request.Kind;
import org.arkush.engine.referee.UndoState.Denial;
import org.arkush.engine.setup.Setup;

/** Handles the moves that make, answer and withdraw a {@link Request}. Games and house rules never see them. */
final class Requests {
    static final List<String> VERBS = List.of(
            Kind.TAKEBACK.verb(),
            Kind.ABANDON.verb(),
            Request.ALLOW.verb(),
            Request.DENY.verb(),
            Request.WITHDRAW.verb());

    private final Set<String> ownVerbs;
    private final Takebacks takebacks;
    private final boolean hiddenMovesLiftDenials;

    Requests(Set<String> ownVerbs, Takebacks takebacks, Setup setup) {
        this.ownVerbs = ownVerbs;
        this.takebacks = takebacks;
        this.hiddenMovesLiftDenials = setup.begunBefore("1.2.0");
    }

    /**
     * Whether this class handles the verb. A game's or a rule's verb of the same name comes first, except in answer to
     * an open request.
     */
    boolean covers(Position position, String verb) {
        return VERBS.contains(verb)
                && (!ownVerbs.contains(verb)
                        || (position.request().isPresent() && kindOf(verb).isEmpty()));
    }

    Played play(Position before, Seat seat, Move move) {
        move.requireNoDetails();
        return kindOf(move.verb())
                .map(kind -> ask(before, seat, move, kind))
                .orElseGet(() -> move.equals(Request.WITHDRAW) ? withdraw(before, seat) : answer(before, seat, move));
    }

    /** Updates the undo state after a game's move or a resignation, and ends any open request. */
    Played afterMove(Played played, Position before) {
        Position after = played.position();
        UndoState undo = takebacks.recordMove(played, before).withDenials(denialsAfter(played, before));
        List<Event> events = before.request()
                .filter(request -> !after.status().isOver())
                .map(request -> Immutables.plus(played.events(), request.lapsed(played.seat())))
                .orElse(played.events());
        return new Played(
                played.seat(), played.move(), events, after.withStatus(after.status(), undo), played.effect());
    }

    /**
     * Returns why the seat may not make this request now. A seat whose takeback is unanswered may still ask to call the
     * match off.
     */
    Optional<Text> obstacle(Position position, Seat asker, Kind kind) {
        Optional<Request> open = position.request()
                .filter(request -> kind == Kind.TAKEBACK
                        || request.kind() == kind
                        || !request.asker().equals(asker));
        if (open.isPresent()) {
            return Optional.of(whyBlocked(position, asker));
        }
        Optional<Text> denied = position.undoState().denials().stream()
                .filter(denial -> denial.seat().equals(asker) && (kind == Kind.TAKEBACK || denial.kind() == kind))
                .findAny()
                .map(denial -> Text.of("request.denied"));
        return kind == Kind.TAKEBACK ? takebacks.obstacle(position, asker).or(() -> denied) : denied;
    }

    /** Why a seat can do nothing else while a request is open. */
    static Text whyBlocked(Position position, Seat seat) {
        return Text.of(position.status().awaited().contains(seat) ? "request.answer-first" : "request.unanswered");
    }

    /** Replaces the scene's prompts with the answers to the request. */
    static Scene asking(Request request, Scene scene, Position position, Viewer viewer) {
        boolean asked = position.status().awaited().stream().anyMatch(viewer::sitsAt);
        return new Scene(scene.panels(), List.of(request.statusLine()), asked ? request.answers() : List.of());
    }

    private Played ask(Position before, Seat asker, Move move, Kind kind) {
        obstacle(before, asker, kind).ifPresent(reason -> {
            throw new Refusal(reason);
        });
        Request request = kind == Kind.TAKEBACK
                ? takebacks.request(before, asker)
                : new Request(
                        kind,
                        asker,
                        false,
                        false,
                        before.request().map(Request::interrupted).orElse(before.status()),
                        before.withStatus(Status.calledOff(), UndoState.EMPTY));
        List<Seat> others = Immutables.minus(before.playing(), asker);
        return others.isEmpty()
                ? grant(request, before, asker, move, request.asked().untold())
                : await(others, request, before, asker, move, request.asked());
    }

    private static Played answer(Position before, Seat seat, Move move) {
        Request request = before.request().orElseThrow(() -> new Refusal("request.none"));
        if (!before.status().awaited().contains(seat)) {
            throw new Refusal("request.unanswered");
        } else if (move.equals(Request.DENY)) {
            Set<Denial> denials = Stream.concat(
                            before.undoState().denials().stream(),
                            before.playing().stream().map(each -> new Denial(each, request.kind())))
                    .collect(toUnmodifiableSet());
            UndoState undo = before.undoState().withRequest(Optional.empty()).withDenials(denials);
            return talk(seat, move, told("denied", seat), before.withStatus(request.interrupted(), undo));
        }
        List<Seat> others = Immutables.minus(before.status().awaited(), seat);
        return others.isEmpty()
                ? grant(request, before, seat, move, Event.of("allowed", seat))
                : await(others, request, before, seat, move, told("allowed", seat));
    }

    private static Played withdraw(Position before, Seat seat) {
        Request request = before.request()
                .filter(open -> open.asker().equals(seat))
                .orElseThrow(() -> new Refusal("request.not-yours"));
        Position resumed =
                before.withStatus(request.interrupted(), before.undoState().withRequest(Optional.empty()));
        return talk(seat, Request.WITHDRAW, told("request-withdrawn", seat), resumed);
    }

    /** A denial lasts until its seat sees a move. Lifting it after a hidden move would reveal that move. */
    private Set<Denial> denialsAfter(Played played, Position before) {
        Set<Denial> denials = before.undoState().denials();
        return denials.isEmpty() || hiddenMovesLiftDenials
                ? Set.of()
                : denials.stream()
                        .filter(denial -> played.isHiddenFrom(Viewer.at(denial.seat()), before))
                        .collect(toUnmodifiableSet());
    }

    private static Played await(List<Seat> seats, Request request, Position before, Seat seat, Move move, Event event) {
        UndoState undo = before.undoState().withRequest(Optional.of(request));
        return talk(seat, move, event, before.withStatus(new Status.Awaiting(seats), undo));
    }

    private static Played talk(Seat seat, Move move, Event event, Position after) {
        return new Played(
                seat,
                move,
                List.of(event),
                after.withCounts(after.countsAfter(seat), after.failures()),
                Played.Effect.TALK);
    }

    /** Move counts are not reset, so dice are rolled afresh and a move that was already sent counts as stale. */
    private static Played grant(Request request, Position before, Seat seat, Move move, Event event) {
        return new Played(
                seat,
                move,
                List.of(event, request.granted()),
                request.ifAllowed().withCounts(before.countsAfter(seat), before.failures()),
                request.kind() == Kind.TAKEBACK ? Played.Effect.TAKEBACK : Played.Effect.TALK);
    }

    private static Event told(String kind, Seat seat) {
        return Event.of(kind, seat).told(Audience.EVERYONE, Text.of("event." + kind, seat));
    }

    private static Optional<Kind> kindOf(String verb) {
        return Stream.of(Kind.values()).filter(kind -> kind.verb().equals(verb)).findFirst();
    }
}
