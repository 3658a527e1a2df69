package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arkush.api.Refusal;
import org.arkush.api.options.OptionType;
import org.arkush.app.web.ServerSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code arkush serve}: the server, for others to join. */
@Command(name = "serve", sortOptions = false)
final class ServeCommand implements Callable<Integer> {
    @Option(names = "--host", paramLabel = "H")
    String host = ServerSettings.LOOPBACK;

    @Option(names = "--port", paramLabel = "N")
    String port = Integer.toString(ServerSettings.USUAL_PORT);

    @Option(names = "--public-url", paramLabel = "U")
    @Nullable
    String publicUrl;

    @Option(names = "--bot-pace", paramLabel = "MS")
    String botPace = Integer.toString(ServerSettings.USUAL_PACE_MILLIS);

    private final Provider<Hosting> hosting;

    @Inject
    ServeCommand(Provider<Hosting> hosting) {
        this.hosting = hosting;
    }

    @Override
    public Integer call() throws InterruptedException {
        ServerSettings settings = new ServerSettings(
                host,
                number("--port", port, 65_535),
                Optional.ofNullable(publicUrl).map(ServeCommand::address),
                Duration.ofMillis(number("--bot-pace", botPace, 60_000)));
        hosting.get().serve(settings);
        return Exit.DONE;
    }

    private static int number(String option, String typed, int most) {
        try {
            return new OptionType.Range(0, most).parse(typed);
        } catch (Refusal refusal) {
            throw new Refusal("setup.bad-value", option, refusal.reason());
        }
    }

    private static URI address(String typed) {
        try {
            URI url = new URI(typed);
            if (List.of("http", "https").contains(String.valueOf(url.getScheme()))
                    && url.getHost() != null
                    && List.of("", "/").contains(url.getPath())) {
                return url;
            }
        } catch (URISyntaxException e) {
            // Refused below, like any other text that is no address.
        }
        throw new Refusal("serve.bad-url", typed);
    }
}
