package org.arkush.distribution.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** A real terminal with a shell in it, on a tmux server of its own. */
public final class Tmux implements AutoCloseable {
    private final Packaged arkush;
    private final String socket = "arkush-test-" + UUID.randomUUID();

    public Tmux(Packaged arkush) {
        this.arkush =
                arkush.with("LANG", "C.UTF-8").with("ARKUSH", arkush.script().toString());
        tmux("new-session", "-d", "-x", "80", "-y", "24", "sh");
    }

    public void type(String line) {
        tmux("send-keys", "-l", line);
        press("Enter");
    }

    public void press(String... keys) {
        tmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
    }

    /** Waits until the screen's text ends with a match for the pattern, and returns it. */
    public String await(String ending) {
        Pattern pattern = Pattern.compile("(?s)(" + ending + ")\\s*\\z");
        return Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(50))
                .until(
                        () -> tmux("capture-pane", "-p"),
                        screen -> pattern.matcher(screen).find());
    }

    /** The screen and all that has scrolled off it, with its colours. */
    public String everything() {
        return tmux("capture-pane", "-p", "-e", "-S", "-");
    }

    @Override
    public void close() {
        tmux("kill-server");
    }

    private String tmux(String... arguments) {
        List<String> command = Stream.concat(
                        Stream.of("tmux", "-u", "-f", "/dev/null", "-L", socket), Stream.of(arguments))
                .toList();
        try {
            Process process = arkush.inEnvironment(new ProcessBuilder(command))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue()).as(output).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
