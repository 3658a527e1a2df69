package org.arkush.core.matches;

import static org.arkush.core.support.TestServer.attempt;
import static org.arkush.core.support.TestServer.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.core.people.Part;
import org.arkush.core.people.Person;
import org.arkush.core.support.Tally;
import org.arkush.core.support.TwoServers;
import org.arkush.core.threads.Workers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The order of one server's changes to a match. */
class MailboxTest extends TwoServers {
    private final CompletableFuture<Boolean> reached = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    @AfterEach
    void release() {
        released.complete(true);
    }

    @Test
    void changesRunInTheOrderThatTheyCameAndARefusalStopsNoLaterOne() {
        Match match = server.startWithFriend();
        store.beforeNextWrites(this::hold);
        List<CompletableFuture<Boolean>> moves = Stream.of(1, 1, 2, 1)
                .map(seat -> match.submit(attempt(seat, "add")))
                .toList();

        release();

        assertThat(moves.get(3).join()).isTrue();
        assertThat(moves).map(CompletableFuture::isCompletedExceptionally).containsExactly(false, true, false, false);
        assertThat(store.linesOf(match)).containsExactly("1 add", "2 add", "1 add");
    }

    @Test
    void aMoveIsNeitherConfirmedNorShownUntilItIsStored() {
        Match match = server.startWithFriend();
        store.beforeNextWrites(this::hold);
        CompletableFuture<Boolean> move = match.submit(attempt(1, "add"));

        reached.join();
        assertThat(move).isNotDone();
        assertThat(server.open(match).progress().log()).isEmpty();

        release();
        move.join();
        assertThat(match.progress().log()).hasSize(1);
    }

    @Test
    void aMoveThatCannotBeStoredChangesNothingAndMayBeSentAgain() {
        Match match = server.startWithFriend();
        store.beforeNextWrites(DISK_FAILS);

        assertThat(refusalOf(() -> match.play(attempt(1, "add", "a")))).isEqualTo("disk-failed");
        assertThat(match.progress().log()).isEmpty();
        assertThat(match.submit(attempt(1, "add", "a")).join()).isTrue();
    }

    @Test
    void aMoveThatIsSentAgainIsPlayedOnceEvenByAnotherServer() {
        Match match = server.startWithFriend();
        Match elsewhere = other.open(match);

        assertThat(Stream.of(match, match, elsewhere)
                        .map(each -> each.submit(attempt(1, "add", "a")).join()))
                .containsExactly(true, false, false);
        assertThat(store.linesOf(match)).containsExactly("1 add");
    }

    @Test
    void pluginsThatNeverReturnHoldUpOnlyTheirOwnMatches() {
        int stuck = 2 * Runtime.getRuntime().availableProcessors() + 2;
        Semaphore stalls = new Semaphore(0);
        server.install(new Tally(1, move -> {
            if (move.says("slowly")) {
                stalls.release();
                hold();
            }
        }));
        List<CompletableFuture<Boolean>> stalled = Stream.generate(
                        () -> server.startWithFriend().submit(attempt(1, "add slowly")))
                .limit(stuck)
                .toList();
        stalls.acquireUninterruptibly(stuck);

        assertThat(server.startWithFriend().submit(attempt(1, "add")).join()).isTrue();
        assertThat(stalled).noneMatch(CompletableFuture::isDone);
    }

    @Test
    void matchesThatWaitForTheDiskHoldNoThreads() {
        int moreThanThreads = Runtime.getRuntime().availableProcessors() + 2 + Workers.MOST_EXTRA_THREADS;
        List<Match> matches = Stream.generate(() -> server.start("human,human"))
                .limit(moreThanThreads)
                .toList();
        Semaphore writes = new Semaphore(0);
        matches.forEach(match -> store.beforeNextWrites(writes::release));
        store.confirmWritesAfter(released);

        List<CompletableFuture<Boolean>> moves =
                matches.stream().map(match -> match.submit(attempt(1, "add"))).toList();

        writes.acquireUninterruptibly(moreThanThreads);
        assertThat(moves).noneMatch(CompletableFuture::isDone);
        release();
        assertThat(moves).allMatch(CompletableFuture::join);
    }

    @Test
    void noRevisionIsLostWhenManyThreadsOfTwoServersMakeThem() {
        Match match = server.startWithFriend();
        List<Match> copies = List.of(match, other.open(match));

        IntStream.range(0, 20)
                .mapToObj(n -> CompletableFuture.runAsync(
                        () -> copies.get(n % 2).revise(now -> now.with(Person.guest("watcher " + n), Part.WATCHING)),
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(server.open(match).participants().members()).hasSize(2 + 20);
    }

    private void hold() {
        reached.complete(true);
        released.join();
    }
}
