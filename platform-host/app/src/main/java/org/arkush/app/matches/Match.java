package org.arkush.app.matches;

import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.app.store.MatchHeader;
import org.arkush.app.store.MatchStore;
import org.arkush.app.store.StoredMove;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Referee;

/** A match in memory. That is only a cache: the store is the truth, and another process may be writing to it too. */
public final class Match {
    private final MatchHeader header;
    private final Provider<Catalogue> plugins;
    private final MatchStore store;
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private volatile Progress progress;
    private volatile Optional<Text> notice = Optional.empty();

    Match(MatchHeader header, Provider<Catalogue> plugins, MatchStore store) {
        this.header = header;
        this.plugins = plugins;
        this.store = store;
        this.progress = Progress.atStart(header, plugins.get());
    }

    public MatchHeader header() {
        return header;
    }

    /** A change of plugins replaces the referee. To use it with a position, take both from one {@link #progress}. */
    public Referee referee() {
        return progress.referee();
    }

    public Seating seating() {
        return new Seating(header.players());
    }

    public Progress progress() {
        return progress;
    }

    /** Something that went wrong without stopping the match. */
    public Optional<Text> notice() {
        return notice;
    }

    void notify(Text trouble) {
        notice = Optional.of(trouble);
    }

    /** Calls the watcher after every change, until the returned action is run. */
    public Runnable watch(Runnable watcher) {
        watchers.add(watcher);
        return () -> watchers.remove(watcher);
    }

    /** Plays a move and returns once it is on disk, or throws a {@link Refusal}. */
    public void play(Attempt attempt) {
        change(() -> {
            do {
                replayNewMoves();
            } while (!isRepeat(attempt) && !tryToAppend(attempt));
        });
    }

    /** Takes in the moves that other processes have made, and any change of plugins. */
    public void catchUp() {
        change(this::replayNewMoves);
    }

    private void change(Runnable work) {
        Progress before = progress;
        try {
            synchronized (this) {
                work.run();
            }
        } finally {
            if (progress.log().size() != before.log().size()
                    || !progress.referee().equals(before.referee())) {
                watchers.forEach(Runnable::run);
            }
        }
    }

    private boolean isRepeat(Attempt attempt) {
        return !attempt.id().isEmpty()
                && progress.log().stream()
                        .anyMatch(entry ->
                                entry.id().equals(attempt.id()) && entry.seat().equals(attempt.seat()));
    }

    private boolean tryToAppend(Attempt attempt) {
        int movesMade = progress.position().movesMadeBy(attempt.seat());
        if (attempt.movesMade().orElse(movesMade) != movesMade) {
            throw new Refusal("match.stale");
        }
        Played played = progress.referee().play(progress.position(), attempt.seat(), attempt.move());
        boolean stored = store.append(
                header.id(),
                progress.log().size() + 1,
                StoredMove.of(played, attempt.id()),
                played.position().status());
        if (stored) {
            progress = progress.after(played, attempt.id());
        }
        return stored;
    }

    @SuppressWarnings("ReferenceEquality") // Each change of plugins makes a new catalogue.
    private void replayNewMoves() {
        Catalogue current = plugins.get();
        Progress known = current == progress.catalogue() ? progress : Progress.atStart(header, current);
        progress = known.replaying(store.movesAfter(header.id(), known.log().size()), header);
    }
}
