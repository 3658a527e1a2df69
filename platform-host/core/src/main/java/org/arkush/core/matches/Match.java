package org.arkush.core.matches;

import static com.google.common.util.concurrent.MoreExecutors.directExecutor;

import com.google.common.util.concurrent.MoreExecutors;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.threads.Workers;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Request;

/**
 * A match in memory. Every change runs in its mailbox, one at a time, and any thread may read the latest state. That
 * state is only a cache: the store is the truth, and another process may be writing to it too.
 */
public final class Match {
    /** Far above any real match, and a bound on one that goes round in circles. Resigning stays open. */
    public static final int MOST_MOVES = 10_000;

    private final Services services;
    private final Executor mailbox;

    // Only the mailbox changes these two.
    private volatile MatchState state;
    private final List<Played> unannounced = new ArrayList<>();

    /** What all matches share. */
    record Services(MatchLoader loader, MatchWriter writer, Consents consents, MatchEvents events, Workers workers) {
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
        this.services = services;
        this.mailbox = MoreExecutors.newSequentialExecutor(services.workers());
    }

    public MatchHeader header() {
        return state.header();
    }

    /** A change of plugins replaces the referee. To use it with a position, take both from one {@link #progress}. */
    public Referee referee() {
        return progress().referee();
    }

    public Progress progress() {
        return state.progress();
    }

    public Participants participants() {
        return state.participants();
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
        return services.loader().isBehindPlugins(state);
    }

    /** Whether the news tells of a change that is not in memory yet. */
    public boolean lacks(MatchNews news) {
        return news.moves() > state.moveCount()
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
    public void relistFor(Person person) {
        Participants known = participants();
        if (!known.relistedFor(person).equals(known)) {
            revise(now -> now.relistedFor(person));
        }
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
        });
    }

    /** Replaces the whole state, with one that the function has stored. */
    void rewrite(UnaryOperator<MatchState> rewriting) {
        Outcomes.await(enqueue(() -> {
            state = rewriting.apply(state);
        }));
    }

    private CompletableFuture<Void> enqueue(Runnable change) {
        return enqueue(() -> {
            change.run();
            return null;
        });
    }

    /** The caller learns the outcome before the listeners do, so a socket can send an answer with its screen. */
    @SuppressWarnings({"FutureReturnValueIgnored", "ReferenceEquality"}) // Each change makes a new state.
    private <T> CompletableFuture<T> enqueue(Supplier<T> change) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        mailbox.execute(() -> {
            MatchState before = state;
            outcome.completeAsync(change, directExecutor());
            if (state != before) {
                List<Played> moves = List.copyOf(unannounced);
                unannounced.clear();
                services.events().announce(this, moves);
            }
        });
        return outcome;
    }

    // All that follows runs in the mailbox.

    private boolean judgeAndStore(Attempt attempt) {
        while (!progress().has(attempt)) {
            Played played;
            try {
                played = MoveJudge.judge(attempt, progress());
            } catch (Refusal refusal) {
                // The move may answer one that another process has stored, and that this one has not heard of yet.
                if (reloadFindsChange()) {
                    continue;
                }
                throw refusal;
            }
            List<Seat> consenting = services.consents().givenUnasked(played.position(), state);
            Optional<MatchState> stored = append(state, played, attempt.id());
            if (stored.isPresent()) {
                storeConsents(stored.get(), consenting);
                return true;
            }
            reload();
        }
        // The move was sent before, and its consents may not have been stored then.
        storeOwedConsents();
        return false;
    }

    private void storeOwedConsents() {
        storeConsents(state, services.consents().givenUnasked(progress().position(), state));
    }

    /** The state is replaced only after the last one, so that nobody is shown a question that needs no answer. */
    private void storeConsents(MatchState asked, List<Seat> seats) {
        MatchState reached = asked;
        try {
            for (Seat seat : seats) {
                Progress progress = reached.progress();
                Played consent = progress.referee().play(progress.position(), seat, Request.ALLOW);
                Optional<MatchState> stored = append(reached, consent, "");
                if (stored.isEmpty()) {
                    reached = services.loader().update(reached);
                    return;
                }
                reached = stored.get();
            }
        } finally {
            state = reached;
        }
    }

    private Optional<MatchState> append(MatchState before, Played played, String attemptId) {
        Optional<MatchState> stored = services.writer().append(before, played, attemptId);
        if (stored.isPresent()) {
            unannounced.add(played);
        }
        return stored;
    }

    private Participants storeRevision(UnaryOperator<Participants> change) {
        while (true) {
            Participants changed = change.apply(participants());
            if (changed.equals(participants())) {
                return changed;
            }
            Optional<MatchState> stored = services.writer().revise(state, changed);
            if (stored.isPresent()) {
                state = stored.get();
                return changed;
            }
            reload();
        }
    }

    /** False too if the store is down, so that an illegal move is still refused for its own reason. */
    private boolean reloadFindsChange() {
        Progress before = progress();
        try {
            reload();
        } catch (StoreFailure down) {
            return false;
        }
        return progress().log().size() != before.log().size() || !referee().equals(before.referee());
    }

    private void reload() {
        state = services.loader().update(state);
    }
}
