package org.arkush.app.support;

import com.google.common.collect.ObjectArrays;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A running server, on loopback.
 *
 * @param stop ends it; a process gets no chance to tidy up
 */
public record Server(String address, String key, Runnable stop) implements AutoCloseable {
    private static final Pattern LINK = Pattern.compile("(https?://\\S+)/#key=(\\w+)");
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Server serve(Arkush arkush, int port, String... more) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("serve", "--port", Integer.toString(port), "--bot-pace", "0"));
        // A test moves faster than any person.
        arguments.addAll(List.of("--limit", "requests=1000000"));
        arguments.addAll(List.of(more));
        return arkush.start(arguments.toArray(String[]::new));
    }

    /** Reads a starting server's output up to its operator's link. */
    public static Server announcedIn(BufferedReader output, Runnable stop) {
        MatchResult link = output.lines()
                .flatMap(line -> LINK.matcher(line).results())
                .findFirst()
                .orElseThrow(() -> new AssertionError("The server did not start"));
        return new Server(link.group(1), link.group(2), stop);
    }

    /** The same server under another of its addresses. */
    public Server at(String other) {
        return new Server(other, key, stop);
    }

    public int port() {
        return URI.create(address).getPort();
    }

    public String operatorLink() {
        return address + "/#key=" + key;
    }

    /** Every answer is held to the OpenAPI document. */
    public HttpResponse<String> send(String token, String method, String path, String body, String... headers)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .headers(ObjectArrays.concat(new String[] {"Authorization", "Bearer " + token}, headers, String.class))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        HttpResponse<String> response = HTTP.send(request, HttpResponse.BodyHandlers.ofString());
        Contract.check(method, path, body, response);
        return response;
    }

    /** The value of one line of its metrics. */
    public double metric(String series) {
        return Client.of(this)
                .get("/metrics")
                .text()
                .lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        stop.run();
    }
}
