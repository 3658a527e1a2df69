package org.arkush.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore.NewMove;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.Series;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.storage.StoredMove;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The database is real. The test runs the committer's tasks itself, and time passes only when the committer sleeps. */
class CommitterTest {
    private static final Status AWAITING = Status.awaiting(Seat.ONE);
    private static final MatchHeader MATCH = new MatchHeader(
            "a",
            Proposal.of("game"),
            new PlayedWith(List.of(), Optional.empty()),
            Player.parseAll("human"),
            Seed.of(1),
            new Series(1, List.of()));

    private final Queue<Runnable> writer = new ArrayDeque<>();
    private final List<Duration> sleeps = new ArrayList<>();
    private Instant now = Instant.parse("2030-01-01T00:00:00Z");
    private Database database;
    private Jdbi jdbi;
    private Committer committer;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.open(Sqlite.PREFIX + folder.resolve("matches.db"), folder.resolve("lock"));
        jdbi = Jdbi.create(database.pool());
        InstantSource clock = () -> now;
        committer = new Committer(
                database,
                jdbi,
                clock.withZone(ZoneOffset.UTC),
                new Committer.WriterThread(writer::add, this::sleep),
                SqlFailures::from);
        Participants alone = Participants.startedBy(Person.OPERATOR, List.of(Seat.ONE), List.of());
        boolean created =
                finish(committer.submit(transaction -> transaction.create(MATCH, alone, List.of(), AWAITING)));
        assertThat(created).isTrue();
    }

    @AfterEach
    void close() {
        database.pool().close();
    }

    @Test
    void waitingMovesShareOneCommitAndAreConfirmedOnlyAfterIt() {
        List<CompletableFuture<Boolean>> outcomes = appendMoves(1, 3);
        CompletableFuture<Integer> storedWhenFirstConfirmed = outcomes.get(0).thenApply(added -> storedMoves());

        writer.remove().run();

        assertThat(storedWhenFirstConfirmed).isCompletedWithValue(3);
        assertThat(outcomes).map(this::finish).containsExactly(true, true, true);
    }

    @Test
    void aMoveThatLosesARaceDoesNotHarmTheRestOfItsGroup() {
        assertThat(List.of(append(1), append(1), append(2))).map(this::finish).containsExactly(true, false, true);
        assertThat(storedMoves()).isEqualTo(2);
    }

    @Test
    void aGroupHasALimitAndTheRestGoInTheNext() {
        List<CompletableFuture<Boolean>> outcomes = appendMoves(1, Committer.LARGEST_GROUP + 1);

        writer.remove().run();

        assertThat(storedMoves()).isEqualTo(Committer.LARGEST_GROUP);
        assertThat(outcomes).map(this::finish).containsOnly(true);
    }

    @Test
    void movesThatComeOneByOneNeverWait() {
        assertThat(finish(append(1))).isTrue();
        assertThat(finish(append(2))).isTrue();
        assertThat(sleeps).isEmpty();
    }

    @Test
    void afterAGroupOfMovesTheNextCommitWaitsOutTheSpacing() {
        assertThat(appendMoves(1, 2)).map(this::finish).containsOnly(true);
        now = now.plusMillis(1);

        assertThat(finish(append(3))).isTrue();

        assertThat(sleeps).containsExactly(Committer.BUSY_SPACING.minusMillis(1));
    }

    @Test
    void aClockThatIsSetBackDoesNotStallTheWriter() {
        assertThat(appendMoves(1, 2)).map(this::finish).containsOnly(true);
        now = now.minusSeconds(3600);

        assertThat(finish(append(3))).isTrue();

        assertThat(sleeps).containsExactly(Committer.BUSY_SPACING);
    }

    @Test
    void aFailureRollsBackAndFailsItsWholeGroupButNotTheNext() {
        List<CompletableFuture<?>> group = List.of(
                committer.submit(transaction -> transaction.execute("DELETE FROM standings")),
                committer.submit(transaction -> transaction.execute("DELETE FROM no_such_table")),
                append(1));

        group.forEach(outcome -> assertThatThrownBy(() -> finish(outcome)).hasCauseInstanceOf(StoreFailure.class));

        assertThat(finish(append(1))).isTrue();
    }

    @Test
    void aDeadlockIsTriedThreeTimesAndAnyOtherFailureOnce() {
        assertThat(finish(failingAtFirst(2, "40P01"))).isEqualTo(3);
        assertThatThrownBy(() -> finish(failingAtFirst(3, "40P01"))).hasCauseInstanceOf(StoreFailure.class);
        assertThatThrownBy(() -> finish(failingAtFirst(1, "23505"))).hasCauseInstanceOf(StoreFailure.class);
    }

    @Test
    void closingCommitsWhatIsQueuedAndRefusesMore() {
        CompletableFuture<Boolean> queued = append(1);

        committer.close();

        assertThatThrownBy(() -> finish(append(2))).hasMessageContaining("store.closed");
        assertThat(queued).isCompletedWithValue(true);
        assertThat(storedMoves()).isEqualTo(1);
    }

    /** Completes with the number of tries. */
    private CompletableFuture<Integer> failingAtFirst(int failures, String sqlState) {
        AtomicInteger tries = new AtomicInteger();
        return committer.submit(transaction -> {
            if (tries.incrementAndGet() <= failures) {
                throw new SQLException("failed", sqlState);
            }
            return tries.get();
        });
    }

    private List<CompletableFuture<Boolean>> appendMoves(int first, int last) {
        return IntStream.rangeClosed(first, last).mapToObj(this::append).toList();
    }

    private CompletableFuture<Boolean> append(int number) {
        StoredMove move = new StoredMove(Seat.ONE, Move.of("pass"), "", List.of());
        return committer.append(new NewMove(MATCH, number, move, AWAITING, false, false));
    }

    private <T> T finish(CompletableFuture<T> outcome) {
        while (!writer.isEmpty()) {
            writer.remove().run();
        }
        assertThat(outcome).isDone();
        return outcome.join();
    }

    private void sleep(Duration time) {
        sleeps.add(time);
        now = now.plus(time);
    }

    private int storedMoves() {
        return jdbi.withHandle(handle ->
                handle.select("SELECT COUNT(*) FROM moves").mapTo(int.class).one());
    }
}
