package org.arkush.core.matches;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.threads.Workers;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Request;
import org.arkush.engine.referee.Verdict;

/**
 * A match in memory. Every change runs in its mailbox, one at a time, and any thread may read the state that was last
 * published. That state is only a cache: the store is the truth, and another process may be writing to it too.
 */
public final class Match {
    /** Far above any real match, and a bound on one that goes round in circles. Resigning stays open. */
    public static final int MOST_MOVES = 10_000;

    private final Services services;
    private final Mailbox mailbox;
    private volatile MatchState published;

    // Only the mailbox uses these three. The state is published when a change ends, so nobody sees half of one.
    private MatchState state;
    private final List<Played> unannounced = new ArrayList<>();
    private final List<MatchChange> storedHere = new ArrayList<>();

    /** What all matches share. */
    record Services(
            MatchLoader loader,
            MatchWriter writer,
            Consents consents,
            MatchEvents events,
            Uptime uptime,
            Workers workers) {
        @Inject
        Services {}
    }

    /** The match is not in the store any more. */
    public static final class Expired extends Refusal {
        Expired() {
            super("match.expired");
        }
    }

    /** The seat is the computer's or another person's. */
    public static final class NotYours extends Refusal {
        NotYours(Seat seat) {
            super("match.not-your-seat", seat.number());
        }
    }

    Match(MatchState state, Services services) {
        this.state = state;
        this.published = state;
        this.services = services;
        this.mailbox = new Mailbox(services.workers());
    }

    public MatchHeader header() {
        return published.header();
    }

    /** A change of plugins replaces the referee. To use it with a position, take both from one {@link #progress}. */
    public Referee referee() {
        return progress().referee();
    }

    public Progress progress() {
        return published.progress();
    }

    public Participants participants() {
        return published.participants();
    }

    public Clocks clocks() {
        return published.clocks();
    }

    /** The time to read the running {@link #clocks} at. */
    public Instant clockTime() {
        return services.uptime().now();
    }

    /** The seat with this number, if the person plays it. */
    public Seat seatOf(Person person, int number) {
        Seat seat = referee().seat(number);
        if (participants()
                .partOf(person)
                .filter(part -> part.seats().contains(seat))
                .isEmpty()) {
            throw new NotYours(seat);
        }
        return seat;
    }

    /** Whether the installed plugins have changed since this match's were chosen. */
    public boolean isBehindPlugins() {
        return services.loader().isBehindPlugins(published);
    }

    /** Whether the news tells of a change that is not in memory yet. */
    public boolean lacks(MatchNews news) {
        return news.moves() > published.moveCount()
                || news.revision() > participants().revision();
    }

    /** Plays a move and returns once it is on disk, or throws a {@link Refusal}. */
    public void play(Attempt attempt) {
        Outcomes.await(submit(attempt));
    }

    /** Completes once the move is on disk, with false if it was there already, or fails with a {@link Refusal}. */
    public CompletableFuture<Boolean> submit(Attempt attempt) {
        return enqueue(() -> judgeAndStore(attempt));
    }

    /** Stores a change to the participants, and returns them. It is applied again if another process got in first. */
    public Participants revise(UnaryOperator<Participants> change) {
        return Outcomes.await(enqueue(() -> storeRevision(change)));
    }

    /** A player who has deleted the match and plays on gets it back on their list. */
    public CompletableFuture<Participants> relistFor(Person person) {
        Participants known = participants();
        return known.relistedFor(person).equals(known)
                ? completedFuture(known)
                : enqueue(() -> storeRevision(now -> now.relistedFor(person)));
    }

    /** Stores a change to the clocks, if there are any. It is applied again if another process got in first. */
    public CompletableFuture<Void> adjustClocks(UnaryOperator<Clocks> change) {
        return clocks().exist() ? enqueue(() -> storeClocks(change)) : completedFuture(null);
    }

    /** Tells the clocks that a person is looking at the match, perhaps as one seat alone at a shared screen. */
    public void attend(Person person, Optional<Seat> alone) {
        List<Seat> here = participants().partOf(person).orElse(Part.WATCHING).seats();
        if (!clocks().attendedBy(here, alone).equals(clocks())) {
            Outcomes.await(adjustClocks(clocks -> clocks.attendedBy(here, alone)));
        }
    }

    /** Stores what follows for the seats whose time has run out. Of several processes, only one succeeds. */
    public CompletableFuture<Void> enforceClocks() {
        return enqueue(() -> storeTimeouts(Optional.empty()));
    }

    /** Ends the match by a club leader's verdict, unless it is over already. */
    public CompletableFuture<Void> adjudge(Status.Over end) {
        return enqueue(() -> storeVerdict(Verdict.of(end)));
    }

    /** Answers an open request for the seats that need not be asked any longer, such as one that has been away. */
    public void gatherConsents() {
        if (progress().position().request().isPresent()) {
            Outcomes.await(enqueue(this::storeOwedConsents));
        }
    }

    /** Reads what other processes have stored, and follows any change of plugins. */
    public void catchUp() {
        Outcomes.await(catchUpIf(() -> true));
    }

    /** The same without waiting, and only if it is still needed when its turn comes. */
    public CompletableFuture<Void> catchUpIf(BooleanSupplier needed) {
        return enqueue(() -> {
            if (needed.getAsBoolean()) {
                reload();
            }
            return completedFuture(null);
        });
    }

    /** Replaces the whole state, with one that the function has stored. */
    void rewrite(UnaryOperator<MatchState> rewriting) {
        Outcomes.await(enqueue(() -> {
            state = rewriting.apply(state);
            return completedFuture(null);
        }));
    }

    private <T> CompletableFuture<T> enqueue(Supplier<CompletableFuture<T>> change) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        mailbox.add(
                change,
                (result, failure) -> publish(() -> {
                    if (failure == null) {
                        outcome.complete(result);
                    } else {
                        outcome.completeExceptionally(failure);
                    }
                }));
        return outcome;
    }

    // All that follows runs in the mailbox.

    /** The caller learns the outcome before the listeners do, so a socket can send an answer with its screen. */
    @SuppressWarnings("ReferenceEquality") // Each change makes a new state.
    private void publish(Runnable answerCaller) {
        boolean changed = state != published;
        published = state;
        answerCaller.run();
        if (changed) {
            List<Played> moves = List.copyOf(unannounced);
            List<MatchChange> changes = List.copyOf(storedHere);
            unannounced.clear();
            storedHere.clear();
            services.events().announce(this, moves, changes);
        }
    }

    private CompletableFuture<Boolean> judgeAndStore(Attempt attempt) {
        if (state.progress().has(attempt)) {
            // The move was sent before, and its consents may not have been stored then.
            return storeOwedConsents().thenApply(done -> false);
        } else if (overdue().isPresent()) {
            return storeTimeouts(Optional.empty()).thenCompose(done -> judgeAndStore(attempt));
        }
        Played played;
        try {
            played = MoveJudge.judge(attempt, state.progress());
            Consents.requireAskable(played.position(), state.header());
        } catch (Refusal refusal) {
            // The move may answer one that another process has stored, and that this one has not heard of yet.
            return reloadFindsChange() ? judgeAndStore(attempt) : failedFuture(refusal);
        }
        List<Seat> consenting = services.consents().givenUnasked(played.position(), state);
        return append(played, attempt.id())
                .thenCompose(
                        added -> added ? storeConsents(consenting).thenApply(done -> true) : judgeAndStore(attempt));
    }

    private Optional<Seat> overdue() {
        return state.clocks().deadline().flatMap(any -> state.clocks().overdueAt(clockTime()));
    }

    /** A turn of several random moves is announced once, since their number may be a secret. */
    private CompletableFuture<Void> storeTimeouts(Optional<Seat> announced) {
        Optional<Seat> late = overdue();
        if (late.isEmpty()) {
            return completedFuture(null);
        }
        Played played = MoveJudge.forOverdue(late.get(), state.progress());
        boolean announce =
                !late.equals(announced) && played.position().playing().contains(late.get());
        return append(played, announce ? Attempt.LATE : "")
                .thenCompose(added -> storeTimeouts(added ? late : announced));
    }

    private CompletableFuture<Void> storeClocks(UnaryOperator<Clocks> change) {
        // A change that seems to do nothing may undo one that this process has not heard of.
        reload();
        return services.writer().adjust(state, change.apply(state.clocks())).thenCompose(stored -> {
            stored.ifPresent(changed -> state = changed);
            return stored.isPresent() ? completedFuture(null) : storeClocks(change);
        });
    }

    private CompletableFuture<Void> storeVerdict(Move verdict) {
        Position position = state.progress().position();
        if (position.status().isOver()) {
            return completedFuture(null);
        }
        Played played =
                state.progress().referee().replay(position, position.playing().get(0), verdict);
        return append(played, "").thenCompose(added -> storeVerdict(verdict));
    }

    private CompletableFuture<Void> storeOwedConsents() {
        return storeConsents(services.consents().givenUnasked(state.progress().position(), state));
    }

    private CompletableFuture<Void> storeConsents(List<Seat> seats) {
        if (seats.isEmpty()) {
            return completedFuture(null);
        }
        Progress asked = state.progress();
        return append(asked.referee().play(asked.position(), seats.get(0), Request.ALLOW), "")
                .thenCompose(added -> storeConsents(added ? seats.subList(1, seats.size()) : List.of()));
    }

    /** Completes with false if another process has stored a move first. That move is then in the state. */
    private CompletableFuture<Boolean> append(Played played, String attemptId) {
        return services.writer().append(state, played, attemptId).thenApply(stored -> {
            if (stored.isPresent()) {
                adopt(stored.get());
                unannounced.add(played);
            } else {
                reload();
            }
            return stored.isPresent();
        });
    }

    private CompletableFuture<Participants> storeRevision(UnaryOperator<Participants> change) {
        Participants changed = change.apply(state.participants());
        if (changed.equals(state.participants())) {
            return completedFuture(changed);
        }
        return services.writer().revise(state, changed).thenCompose(stored -> {
            if (stored.isPresent()) {
                adopt(stored.get());
                return completedFuture(changed);
            }
            reload();
            // The change may read this match's moves, so it must see the reloaded ones.
            publish(() -> {});
            return storeRevision(change);
        });
    }

    /** False too if the store is down, so that an illegal move is still refused for its own reason. */
    private boolean reloadFindsChange() {
        Progress before = state.progress();
        try {
            reload();
        } catch (StoreFailure down) {
            return false;
        }
        return state.moveCount() != before.log().size()
                || !state.progress().referee().equals(before.referee());
    }

    private void adopt(MatchState stored) {
        storedHere.add(MatchChange.between(state, stored));
        state = stored;
    }

    private void reload() {
        state = services.loader().update(state);
    }
}
