package org.arkush.distribution.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The packaged server, on loopback. */
public record Server(Process process, String address, String key) implements AutoCloseable {
    private static final Pattern LINK = Pattern.compile("(http://\\S+)/#key=(\\w+)");
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Server serve(Packaged arkush, int port) throws IOException {
        return start(arkush, "serve", "--port", Integer.toString(port), "--bot-pace", "0");
    }

    public static Server start(Packaged arkush, String... arguments) throws IOException {
        Process process = arkush.command(arguments)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        MatchResult link = process.inputReader(UTF_8)
                .lines()
                .flatMap(line -> LINK.matcher(line).results())
                .findFirst()
                .orElseThrow(() -> new AssertionError("The server did not start"));
        return new Server(process, link.group(1), link.group(2));
    }

    public int port() {
        return URI.create(address).getPort();
    }

    public String operatorLink() {
        return address + "/#key=" + key;
    }

    public HttpResponse<String> send(String token, String method, String path, String body)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .header("Authorization", "Bearer " + token)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    }

    /** Kills it with no chance to tidy up. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
