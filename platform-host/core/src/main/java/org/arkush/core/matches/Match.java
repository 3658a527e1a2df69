package org.arkush.core.matches;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Viewer;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.storage.StoredMove;
import org.arkush.core.threads.OneAtATime;
import org.arkush.core.threads.Outcomes;
import org.arkush.engine.referee.EndWarning;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Request;

/**
 * A match in memory. That is only a cache: the store is the truth, and another process may be writing to it too. Its
 * changes run one at a time, and no thread waits for the disk unless it asks to.
 */
public final class Match {
    /** Far above any real match, and a bound on one that goes round in circles. Resigning stays open. */
    public static final int MOST_MOVES = 10_000;

    private static final CompletableFuture<Boolean> DONE = CompletableFuture.completedFuture(true);

    private volatile MatchHeader header;
    private final MatchPlugins plugins;
    private final MatchStore store;
    private final Consents consents;
    private final OneAtATime changes = new OneAtATime();
    private volatile Progress progress;
    private volatile MatchPlugins.Choice choice;
    private volatile Participants participants;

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

    Match(
            MatchHeader header,
            Participants participants,
            MatchPlugins.Replayed replayed,
            MatchPlugins plugins,
            MatchStore store,
            Consents consents) {
        this.consents = consents;
        this.header = header.with(replayed.stored()).after(participants.handovers());
        this.participants = participants;
        this.progress = replayed.progress();
        this.choice = replayed.choice();
        this.plugins = plugins;
        this.store = store;
    }

    public MatchHeader header() {
        return header;
    }

    /** A change of plugins replaces the referee. To use it with a position, take both from one {@link #progress}. */
    public Referee referee() {
        return progress.referee();
    }

    public Progress progress() {
        return progress;
    }

    public Participants participants() {
        return participants;
    }

    /** The seat with this number, if the person plays it. */
    public Seat seatOf(Person person, int number) {
        Seat seat = referee().seat(number);
        if (participants
                .partOf(person)
                .filter(part -> part.seats().contains(seat))
                .isEmpty()) {
            throw new NotYours(seat);
        }
        return seat;
    }

    /** Plays a move and returns once it is on disk, or throws a {@link Refusal}. */
    public void play(Attempt attempt) {
        Outcomes.await(submit(attempt));
    }

    /** Completes once the move is on disk, with false if it was there already, or fails with a {@link Refusal}. */
    public CompletableFuture<Boolean> submit(Attempt attempt) {
        return changes.run(() -> append(attempt));
    }

    /** The same for a move that is costly to referee. It keeps its place among the match's changes meanwhile. */
    public CompletableFuture<Boolean> submit(Attempt attempt, Executor judge) {
        return changes.run(() -> DONE.thenComposeAsync(ready -> append(attempt), judge));
    }

    /** Takes in what other processes have done, and any change of plugins. */
    public void catchUp() {
        Outcomes.await(inTurn(this::reload));
    }

    void replace(MatchHeader other, MatchPlugins.Replayed replayed, List<StoredMove> moves) {
        Outcomes.await(inTurn(() -> {
            store.replace(
                    other, participants, moves, replayed.progress().position().status());
            header = other.after(participants.handovers());
            show(replayed);
        }));
    }

    /** Whether the installed plugins have changed since this match's were chosen. */
    @SuppressWarnings("ReferenceEquality") // Each change of plugins makes a new catalogue.
    public boolean isBehindPlugins() {
        return plugins.installed() != choice.installed();
    }

    /** With nothing to take in, a mere look at the match waits for none of its changes. */
    void catchUpWith(MatchSummary stored) {
        MatchNews news =
                new MatchNews(header.id(), stored.moves(), stored.participants().revision());
        if (lacks(news) || isBehindPlugins()) {
            Outcomes.await(inTurn(() -> takeIn(stored)));
        }
    }

    /** Answers an open request for the seats that need not be asked any longer, such as one that has been away. */
    public void gatherConsents() {
        if (progress.position().request().isPresent()) {
            Outcomes.await(changes.run(() -> allow(progress, consents.to(progress.position(), header, participants))));
        }
    }

    /** Catches up if that is still needed when its turn comes, and holds no thread until then. */
    public CompletableFuture<Boolean> catchUpIf(BooleanSupplier needed) {
        return inTurn(() -> {
            if (needed.getAsBoolean()) {
                reload();
            }
        });
    }

    public boolean lacks(MatchNews news) {
        return news.moves() > progress.log().size() || news.revision() > participants.revision();
    }

    /** A player who has deleted the match and plays on gets it back on their list. */
    public void relistFor(Person person) {
        revise(now -> now.relistedFor(person));
    }

    void noteHint() {
        store.markAssisted(header.id());
    }

    /** Stores a change to the participants. It is worked out again if somebody else got in first. */
    public Participants revise(UnaryOperator<Participants> change) {
        while (true) {
            Participants before = participants;
            Participants changed = change.apply(before);
            if (changed.equals(before)) {
                return before;
            } else if (store.revise(header.id(), changed.revised(), isReseated(before, changed))) {
                adopt(changed.revised());
                return changed;
            }
            catchUp();
        }
    }

    private CompletableFuture<Boolean> append(Attempt attempt) {
        Progress before = progress;
        if (before.has(attempt)) {
            // The answers that it is owed may not have been stored the first time.
            return allow(before, consents.to(before.position(), header, participants))
                    .thenApply(any -> false);
        }
        Played played;
        try {
            played = judge(attempt, before);
        } catch (Refusal refusal) {
            if (!findsLaterThan(before)) {
                throw refusal;
            }
            return append(attempt);
        }
        List<Seat> consenting = consents.to(played.position(), header, participants);
        return write(played, attempt.id(), before).thenCompose(stored -> {
            if (!stored) {
                reload();
                return append(attempt);
            }
            return allow(before.after(played, attempt.id()), consenting);
        });
    }

    /** Stores each seat's answer, and only then shows the match, so nobody sees a question that needs no asking. */
    private CompletableFuture<Boolean> allow(Progress reached, List<Seat> seats) {
        if (seats.isEmpty()) {
            progress = reached;
            return DONE;
        }
        Played played = reached.referee().play(reached.position(), seats.get(0), Request.ALLOW);
        return write(played, "", reached).thenCompose(stored -> {
            if (!stored) {
                reload();
                return DONE;
            }
            return allow(reached.after(played, ""), seats.subList(1, seats.size()));
        });
    }

    /** A match moves to other plugins only together with a move, so the stored ones can always replay all of it. */
    private CompletableFuture<Boolean> write(Played played, String id, Progress before) {
        int number = before.log().size() + 1;
        StoredMove move = StoredMove.of(played, id);
        Status status = played.position().status();
        boolean hidden = played.isHiddenFrom(Viewer.SPECTATOR, before.position());
        if (choice.isFor(header)) {
            return store.append(header, number, move, status, hidden);
        }
        MatchHeader moved = header.with(choice.inUse());
        return store.appendWithPlugins(moved, number, move, status, hidden).thenApply(stored -> {
            if (stored) {
                adopt(moved.playedWith());
                plugins.keepFor(moved);
            }
            return stored;
        });
    }

    /** A refused move may answer one that another process has stored, and that this one has not heard of yet. */
    private boolean findsLaterThan(Progress judged) {
        try {
            reload();
        } catch (StoreFailure down) {
            return false;
        }
        return progress.log().size() != judged.log().size()
                || !progress.referee().equals(judged.referee());
    }

    private static boolean isReseated(Participants before, Participants after) {
        return !before.free().equals(after.free()) || !before.handovers().equals(after.handovers());
    }

    private static Played judge(Attempt attempt, Progress progress) {
        int movesMade = progress.position().movesMadeBy(attempt.seat());
        if (attempt.movesMade().orElse(movesMade) != movesMade) {
            throw new Refusal("match.stale");
        } else if (progress.log().size() >= MOST_MOVES && !attempt.move().equals(Move.RESIGN)) {
            throw new Refusal("match.too-long", MOST_MOVES);
        }
        Played played = progress.referee().play(progress.position(), attempt.seat(), attempt.move());
        if (attempt.warn()) {
            EndWarning.of(progress.referee(), progress.position(), attempt.move(), played)
                    .ifPresent(warning -> {
                        throw new HeldBack(warning);
                    });
        }
        return played;
    }

    private CompletableFuture<Boolean> inTurn(Runnable work) {
        return changes.run(() -> {
            work.run();
            return DONE;
        });
    }

    private void reload() {
        Participants known = participants;
        MatchSummary stored = store.find(header.id()).orElseThrow(Expired::new);
        if (stored.moves() < progress.log().size() || stored.participants().revision() < known.revision()) {
            // The database was put back to an earlier state, and is still the truth.
            show(plugins.replay(stored));
            header = stored.header();
            participants = stored.participants();
        }
        takeIn(stored);
    }

    private void takeIn(MatchSummary stored) {
        adopt(stored.participants());
        if (isBehindPlugins() || !playsOnTo(stored)) {
            show(plugins.replay(stored));
        }
    }

    /** Plays the moves that are new here, unless they may have been made with other plugins. */
    private boolean playsOnTo(MatchSummary stored) {
        int known = progress.log().size();
        if (stored.moves() <= known) {
            return true;
        }
        List<StoredMove> moves = store.movesAfter(header.id(), known);
        if (!choice.isFor(stored.header()) || known + moves.size() != stored.moves()) {
            return false;
        }
        progress = progress.replaying(moves, header);
        adopt(stored.header().playedWith());
        return true;
    }

    private void show(MatchPlugins.Replayed replayed) {
        adopt(replayed.stored());
        progress = replayed.progress();
        choice = replayed.choice();
    }

    private synchronized void adopt(PlayedWith stored) {
        header = header.with(stored);
    }

    private synchronized void adopt(Participants stored) {
        if (stored.revision() > participants.revision()) {
            header = header.after(stored.handovers());
            participants = stored;
        }
    }
}
