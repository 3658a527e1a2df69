package org.arkush.core.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.core.threads.Workers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private static final Duration NEVER = Duration.ofDays(1);

    private final Workers timer = new Workers();
    private final CountDownLatch gate = new CountDownLatch(1);
    private final List<String> started = new CopyOnWriteArrayList<>();

    @AfterEach
    void letThemEnd() {
        gate.countDown();
    }

    @Test
    void clientsTakeTurnsHoweverMuchOneHasAsked() {
        Scheduler scheduler = new Scheduler(1, NEVER, timer);
        List<CompletableFuture<String>> all = Stream.of("held", "a1", "a2", "a3", "b1", "b2", "c1")
                .map(name -> ask(scheduler, name))
                .toList();

        gate.countDown();
        all.forEach(CompletableFuture::join);

        assertThat(started).containsExactly("held", "a1", "b1", "c1", "a2", "b2", "a3");
    }

    @Test
    void theVisitorsOfOneClientTakeTurnsToo() {
        assertThat(orderOf("aX1", "aX2", "aY1")).containsExactly("aX1", "aY1", "aX2");
    }

    @Test
    void aClientGainsNoTurnsByMakingUpVisitors() {
        assertThat(orderOf("aX1", "aY1", "aZ1", "b1", "b2", "b3"))
                .containsExactly("aX1", "b1", "aY1", "b2", "aZ1", "b3");
    }

    @Test
    void aVisitorWhoFillsTheClientsQueueGivesWayUntilItIsSharedEvenly() {
        Scheduler scheduler = new Scheduler(1, NEVER, timer);
        List<CompletableFuture<String>> all = Stream.of("held", "aX1", "aX2", "aX3", "aY1", "aZ1")
                .map(name -> ask(scheduler, name))
                .toList();

        assertThatThrownBy(() -> ask(scheduler, "aW1").join()).isInstanceOf(Scheduler.Busy.class);
        assertThat(all.subList(2, 4))
                .allSatisfy(job -> assertThatThrownBy(job::join).hasCauseInstanceOf(Scheduler.Busy.class));
        gate.countDown();
        all.get(5).join();
        assertThat(started).containsExactly("held", "aX1", "aY1", "aZ1");
    }

    @Test
    void oneClientLeavesALaneFreeAndIsRefusedPastItsQueueThoughItsBotsAreNot() {
        Scheduler scheduler = new Scheduler(2, NEVER, timer);
        assertThat(Stream.of("held", "h1", "h2", "h3").map(name -> ask(scheduler, name)))
                .noneMatch(Future::isDone);

        assertThatThrownBy(() -> ask(scheduler, "h4").join()).isInstanceOf(Scheduler.Busy.class);
        CompletableFuture<String> owed = scheduler.submitWithoutLimit(new Requester("h", ""), () -> "move");
        assertThat(ask(scheduler, "other").join()).isEqualTo("other");
        assertThat(started).doesNotContain("h1");
        gate.countDown();
        assertThat(owed.join()).isEqualTo("move");
    }

    @Test
    void idleWorkWaitsForAllOtherWork() {
        Scheduler scheduler = new Scheduler(1, NEVER, timer);
        CompletableFuture<String> held = ask(scheduler, "held");
        CompletableFuture<Boolean> idle = scheduler.askWhenIdle("a", allowance -> started.add("idle"));
        List<CompletableFuture<String>> later =
                Stream.of("a1", "a2", "b1").map(name -> ask(scheduler, name)).toList();

        gate.countDown();
        idle.join();

        assertThat(later).allMatch(Future::isDone);
        assertThat(started).containsExactly(held.join(), "a1", "b1", "a2", "idle");
    }

    @Test
    void allClientsTogetherHaveABoundedQueue() {
        Scheduler scheduler = new Scheduler(1, NEVER, timer);
        assertThat(ask(scheduler, "held")).isNotDone();
        IntStream.range(0, 128)
                .forEach(client -> assertThat(scheduler.ask(new Requester("c" + client, ""), 3, any -> true))
                        .isNotDone());

        assertThatThrownBy(() -> ask(scheduler, "late").join()).isInstanceOf(Scheduler.Busy.class);
    }

    @Test
    void aJobThatIsDroppedNeverStartsOrStopsAtItsNextStep() {
        Scheduler scheduler = new Scheduler(1, NEVER, timer);
        CompletableFuture<Boolean> stepping = scheduler.ask(new Requester("a", ""), 3, allowance -> {
            Uninterruptibles.awaitUninterruptibly(gate);
            return allowance.isSpent() || started.add("next step");
        });
        CompletableFuture<String> waiting = ask(scheduler, "a2");

        stepping.cancel(false);
        waiting.cancel(false);
        assertThat(scheduler.countJobs()).isOne();
        gate.countDown();

        assertThat(ask(scheduler, "a3").join()).isEqualTo("a3");
        assertThat(started).containsExactly("a3");
    }

    @Test
    void aJobThatNeverEndsMakesWayEvenForItsOwnClient() {
        Scheduler scheduler = new Scheduler(1, Duration.ofMillis(20), timer);
        CompletableFuture<String> endless = ask(scheduler, "held");

        assertThat(ask(scheduler, "h1").join()).isEqualTo("h1");
        assertThat(endless).isNotDone();
    }

    /** The order in which these start, when all were asked for behind another job. */
    private List<String> orderOf(String... names) {
        Scheduler scheduler = new Scheduler(1, NEVER, timer);
        List<CompletableFuture<String>> all = Stream.concat(Stream.of("held"), Stream.of(names))
                .map(name -> ask(scheduler, name))
                .toList();
        gate.countDown();
        all.forEach(CompletableFuture::join);
        return started.subList(1, started.size());
    }

    /** The name's first letter is its client, who may have three waiting, and any capital its visitor. */
    private CompletableFuture<String> ask(Scheduler scheduler, String name) {
        return scheduler.ask(new Requester(name.substring(0, 1), name.replaceAll("[^A-Z]", "")), 3, allowance -> {
            started.add(name);
            if (name.equals("held")) {
                Uninterruptibles.awaitUninterruptibly(gate);
            }
            return name;
        });
    }
}
