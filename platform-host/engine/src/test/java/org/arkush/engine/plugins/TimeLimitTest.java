package org.arkush.engine.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.arkush.engine.work.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeLimitTest {
    private final TimeLimit limit = new TimeLimit(Duration.ofSeconds(1));
    private Duration cpuTime = Duration.ZERO;

    @ParameterizedTest
    @CsvSource(textBlock = """
            # The state, the milliseconds of processor in each tick, and the tick at which it is given up
            RUNNABLE,      100,  11
            TIMED_WAITING,   0,  11
            RUNNABLE,       25,  41
            RUNNABLE,        0, 121
            """)
    void onlyTheTimeThatCodeComputesOrSleepsIsHeldAgainstIt(Thread.State state, int millis, int ticks) {
        assertThat(ticksUntilExceeded(state, millis)).isEqualTo(ticks);
    }

    @Test
    void aRestartForgetsTheTimeSoFar() {
        ticksUntilExceeded(Thread.State.TIMED_WAITING, 100);
        limit.restart();

        assertThat(ticksUntilExceeded(Thread.State.RUNNABLE, 50)).isEqualTo(22);
    }

    @Test
    void codeThatIsGivenUpIsInterruptedAndReportedWithWhereItWas() throws InterruptedException {
        CountDownLatch entered = new CountDownLatch(1);
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            entered.countDown();
            new CountDownLatch(1).await();
            return true;
        });
        Thread thread = new Thread(task);
        thread.start();
        entered.await();

        assertThatThrownBy(() -> new TimeLimit(Duration.ZERO).await(task, thread))
                .isInstanceOf(TimeLimit.Stalled.class)
                .satisfies(stalled -> assertThat(stalled.getStackTrace())
                        .anyMatch(
                                frame -> frame.getClassName().equals(getClass().getName()))
                        .noneMatch(frame -> frame.getClassName().equals(TimeLimit.class.getName())));
        assertThatThrownBy(task::get).hasCauseInstanceOf(InterruptedException.class);
    }

    @Test
    void codeThatNobodyWaitsForStopsOnItsOwnThreadToo() {
        assertThatThrownBy(() -> Cancellation.runUnless(() -> true, TimeLimitTest::runCheckingCode))
                .isInstanceOf(Cancellation.Cancelled.class);
        assertThat(runCheckingCode()).isTrue();
    }

    private static boolean runCheckingCode() {
        try {
            return TimeLimit.run("test", Duration.ofMinutes(1), () -> {
                Cancellation.check();
                return true;
            });
        } catch (TimeLimit.Stalled | ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    private int ticksUntilExceeded(Thread.State state, int cpuMillisInATick) {
        int ticks = 0;
        do {
            ticks++;
            cpuTime = cpuTime.plusMillis(cpuMillisInATick);
        } while (!limit.isExceededAfterTick(state, () -> cpuTime));
        return ticks;
    }
}
