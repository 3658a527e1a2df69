package org.arkush.core.installing;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.Optional;
import java.util.function.Consumer;
import org.arkush.api.Text;

/** The progress of the current download, for the terminal or page that waits for it. */
@Singleton
public final class DownloadProgress {
    private volatile Optional<Text> now = Optional.empty();
    private volatile Consumer<Optional<Text>> watcher = state -> {};

    @Inject
    DownloadProgress() {}

    /** The current progress, or empty between downloads. */
    public Optional<Text> now() {
        return now;
    }

    public void watch(Consumer<Optional<Text>> onChange) {
        watcher = onChange;
    }

    /** The length is 0 if the server did not say. */
    void report(URI url, long bytes, long length) {
        String name = url.getPath().substring(url.getPath().lastIndexOf('/') + 1);
        set(Optional.of(
                length > 0
                        ? Text.of("plugins.downloading-share", name, 100 * bytes / length)
                        : Text.of("plugins.downloading", name, bytes >> 10)));
    }

    void end() {
        if (now.isPresent()) {
            set(Optional.empty());
        }
    }

    private void set(Optional<Text> state) {
        now = state;
        watcher.accept(state);
    }
}
