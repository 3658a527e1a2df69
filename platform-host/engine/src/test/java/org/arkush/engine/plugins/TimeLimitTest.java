package org.arkush.engine.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.arkush.engine.work.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeLimitTest {
    private static final Duration LIMIT = Duration.ofMillis(200);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void codeThatSpinsOrSleepsForEverIsGivenUpWithWhereItWas(boolean sleeps) {
        assertThatThrownBy(() -> TimeLimit.run("test", LIMIT, () -> {
                    while (!Thread.interrupted()) {
                        Thread.sleep(sleeps ? 60_000 : 0);
                    }
                    return true;
                }))
                .isInstanceOf(TimeLimit.Stalled.class)
                .hasStackTraceContaining("TimeLimitTest.lambda");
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

    /** A thread that waits for a pipe is runnable and gets no processor, just like one that others crowd out. */
    @Test
    void timeInWhichItGetsNoProcessorIsNotHeldAgainstIt() throws Exception {
        Pipe pipe = Pipe.open();
        try (Pipe.SourceChannel source = pipe.source();
                Pipe.SinkChannel sink = pipe.sink()) {
            Future<Integer> late = CompletableFuture.supplyAsync(
                    () -> write(sink), CompletableFuture.delayedExecutor(3 * LIMIT.toMillis(), TimeUnit.MILLISECONDS));

            assertThat(TimeLimit.run("test", LIMIT, () -> source.read(ByteBuffer.allocate(1))))
                    .isEqualTo(late.get());
        }
    }

    private static int write(Pipe.SinkChannel sink) {
        try {
            return sink.write(ByteBuffer.allocate(1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
