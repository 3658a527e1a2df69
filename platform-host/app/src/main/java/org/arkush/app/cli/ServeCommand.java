package org.arkush.app.cli;

import com.google.common.collect.Maps;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.core.ui.Limit;
import org.arkush.core.ui.ServerSettings;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.words.Spelling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code arkush serve}: the server, for others to join. */
@Command(name = "serve", sortOptions = false)
final class ServeCommand implements Runnable {
    @Option(names = "--host", paramLabel = "H")
    String host = ServerSettings.LOOPBACK;

    @Option(names = "--port", paramLabel = "N")
    String port = Integer.toString(ServerSettings.USUAL_PORT);

    @Option(names = "--public-url", paramLabel = "U")
    Optional<String> publicUrl = Optional.empty();

    @Option(names = "--bot-pace", paramLabel = "MS")
    String botPace = Integer.toString(ServerSettings.USUAL_PACE_MILLIS);

    @Option(names = "--invitation-days", paramLabel = "N")
    String invitationDays = Integer.toString(ServerSettings.USUAL_INVITATION_DAYS);

    @Option(names = "--push-service", paramLabel = "U")
    List<String> pushServices = new ArrayList<>();

    @Option(names = "--limit", paramLabel = "NAME=N")
    List<String> limits = new ArrayList<>();

    private final Provider<ServerRunner> runner;

    @Inject
    ServeCommand(Provider<ServerRunner> runner) {
        this.runner = runner;
    }

    @Override
    public void run() {
        ServerRunner server = runner.get();
        ServerSettings settings = new ServerSettings(
                host,
                Usage.number("--port", port, 0, 65_535),
                publicUrl.map(ServeCommand::address),
                server.networkAddress(),
                Duration.ofMillis(Usage.number("--bot-pace", botPace, 0, 60_000)),
                Duration.ofDays(Usage.number("--invitation-days", invitationDays, 1, 3650)),
                pushServices.stream().map(ServeCommand::address).toList(),
                limits());
        server.serve(settings);
    }

    private Map<Limit, Integer> limits() {
        Map<String, Limit> known = Maps.uniqueIndex(List.of(Limit.values()), Limit::key);
        Map<Limit, Integer> chosen = new EnumMap<>(Limit.class);
        for (String typed : limits) {
            Map.Entry<String, String> setting = RecordReader.keyAndValue(typed);
            Limit limit = Spelling.lookUp("serve.unknown-limit", setting.getKey(), known);
            chosen.put(limit, Usage.number("--limit " + limit.key(), setting.getValue(), 1, 100_000_000));
        }
        return chosen;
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
