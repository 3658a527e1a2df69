package org.arkush.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A real PostgreSQL of the test's own, on loopback. */
public final class PostgresServer implements AutoCloseable {
    private final Path folder;
    private final int port;

    private PostgresServer(Path folder, int port) {
        this.folder = folder;
        this.port = port;
    }

    public static PostgresServer launch() throws IOException {
        Path folder = Files.createTempDirectory("arkush-postgres");
        if (isRoot()) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        PostgresServer postgres;
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            postgres = new PostgresServer(folder, probe.getLocalPort());
        }
        postgres.run("initdb", "-U", "arkush", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
        postgres.start();
        return postgres;
    }

    /** The URL of a new, empty database. */
    public String newDatabase(String... options) throws SQLException {
        String name = "d" + UUID.randomUUID().toString().replace("-", "");
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name + " " + String.join(" ", options));
        }
        return url(name);
    }

    public void start() throws IOException {
        run(
                "pg_ctl",
                "start",
                "-w",
                "-l",
                folder.resolve("log").toString(),
                "-o",
                "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories=''");
    }

    /** Stops it with no checkpoint, so that its next start is a recovery. */
    public void crash() throws IOException {
        run("pg_ctl", "stop", "-w", "-m", "immediate");
    }

    @Override
    public void close() throws IOException {
        if (Files.exists(folder.resolve("data/postmaster.pid"))) {
            crash();
        }
        MoreFiles.deleteRecursively(folder);
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=arkush";
    }

    private void run(String program, String... arguments) throws IOException {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(isRoot() ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.addAll(List.of(
                programs().resolve(program).toString(),
                "-D",
                folder.resolve("data").toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(said).isZero();
    }

    /** Debian keeps the server's programs off the PATH. */
    private static Path programs() {
        Stream<Path> debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"));
        return Stream.concat(
                        debian,
                        Splitter.on(File.pathSeparator)
                                .splitToStream(System.getenv("PATH"))
                                .map(Path::of))
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No PostgreSQL was found. Put its initdb on the PATH."));
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }
}
