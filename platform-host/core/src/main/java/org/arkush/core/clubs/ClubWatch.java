package org.arkush.core.clubs;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.arkush.core.people.Person;
import org.arkush.core.threads.Workers;
import org.arkush.core.tournament.Club;

/**
 * Tells those who wait when a club has changed. It looks in the store, so it hears of every server's changes, and it
 * looks once for a club however many wait.
 */
@Singleton
public final class ClubWatch {
    private static final Duration INTERVAL = Duration.ofMillis(250);

    /** Less than any proxy's patience. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    private final Clubs clubs;
    private final Workers workers;
    private final Map<Revision, CompletableFuture<Club>> awaited = new ConcurrentHashMap<>();

    private record Revision(String club, int number) {}

    @Inject
    ClubWatch(Clubs clubs, Workers workers) {
        this.clubs = clubs;
        this.workers = workers;
    }

    /** Completes on a worker with a later revision, or after a while with the same one. The person may be removed meanwhile. */
    public CompletableFuture<Club> after(Club seen, Person person) {
        return awaited.computeIfAbsent(new Revision(seen.id(), seen.revision()), revision -> {
                    CompletableFuture<Club> next = new CompletableFuture<Club>()
                            .completeOnTimeout(seen, LONGEST_WAIT.toMillis(), MILLISECONDS);
                    workers.schedule(INTERVAL, () -> look(revision, next));
                    return next;
                })
                .thenApplyAsync(club -> Clubs.shownTo(person, club), workers);
    }

    private void look(Revision revision, CompletableFuture<Club> next) {
        try {
            Club club = clubs.current(revision.club());
            if (club.revision() == revision.number() && !next.isDone()) {
                workers.schedule(INTERVAL, () -> look(revision, next));
                return;
            }
            next.complete(club);
        } catch (RuntimeException failure) {
            next.completeExceptionally(failure);
        }
        awaited.remove(revision);
    }
}
