package org.arkush.core.ui;

import com.google.common.base.Throwables;
import java.net.URI;
import org.arkush.api.Refusal;
import org.arkush.core.threads.Shutdown;

/** Playing in browsers. */
public interface WebUi {
    /** A server that is answering. */
    record Running(URI address, String operatorLink) {}

    /** The address cannot be listened on. */
    final class CannotListen extends Refusal {
        public CannotListen(String host, int port, Throwable cause) {
            super(
                    "serve.cannot-listen",
                    host,
                    Integer.toString(port),
                    String.valueOf(Throwables.getRootCause(cause).getMessage()));
        }
    }

    /** Serves until the {@link Shutdown}. */
    Running start(ServerSettings settings);
}
