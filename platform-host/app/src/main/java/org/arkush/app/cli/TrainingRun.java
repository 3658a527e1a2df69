package org.arkush.app.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.arkush.core.home.Home;

/** Runs the usual commands on a scratch data folder, to show the JVM which classes are worth archiving. */
public record TrainingRun(Home home) {
    private static final Pattern OPERATOR_LINK = Pattern.compile("(http://\\S+/)#key=([\\w-]+)");

    /** The only argument is the scratch folder. */
    public static void main(String[] arguments) throws IOException {
        Main.tuneLibraries();
        TrainingRun training =
                new TrainingRun(Home.locate(Map.of("ARKUSH_HOME", arguments[0]), System.getProperties()));
        try {
            training.useTheTerminal();
            training.useTheServer();
        } finally {
            // Even a partial run gives classes to archive, and the server's threads must not keep this JVM alive.
            System.exit(Exit.DONE);
        }
    }

    private void useTheTerminal() throws IOException {
        String firstGame = outputOf("games").split(" ", 2)[0];
        outputOf("games", "--json", "--lang", "uk");
        outputOf("play", firstGame);
        outputOf("matches");
        outputOf("plugins", "list");
        outputOf("--help");
        Path record = Files.writeString(home.root().resolve("record.txt"), "game " + firstGame + "\n1 resign");
        outputOf("replay", record.toString(), "--json");
    }

    private void useTheServer() throws IOException {
        PipedReader said = new PipedReader();
        Writer out = new PipedWriter(said);
        new Thread(() -> {
                    try (PrintWriter closing = new PrintWriter(out)) {
                        run(closing, "serve", "--port", "0");
                    }
                })
                .start();
        MatchResult link = new BufferedReader(said)
                .lines()
                .flatMap(line -> OPERATOR_LINK.matcher(line).results())
                .findFirst()
                .orElseThrow();
        for (String path : List.of("", "api/games", "api/matches")) {
            URLConnection request = URI.create(link.group(1) + path).toURL().openConnection(Proxy.NO_PROXY);
            request.setRequestProperty("Authorization", "Bearer " + link.group(2));
            try (InputStream answer = request.getInputStream()) {
                answer.readAllBytes();
            }
        }
    }

    private String outputOf(String... arguments) {
        StringWriter out = new StringWriter();
        run(out, arguments);
        return out.toString();
    }

    /** Runs with an empty environment, so that it cannot open a database that the user's variables name. */
    private void run(Writer out, String... arguments) {
        Shell shell = new Shell(
                InputStream.nullInputStream(),
                new PrintWriter(out, true),
                new PrintWriter(Writer.nullWriter()),
                Map.of());
        new Cli(shell, home).run(arguments);
    }
}
