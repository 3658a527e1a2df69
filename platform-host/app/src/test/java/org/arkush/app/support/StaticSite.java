package org.arkush.app.support;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder served on loopback, as a community would host its index. */
public final class StaticSite implements AutoCloseable {
    private final HttpServer server;

    public interface Gate {
        boolean admits(HttpExchange exchange) throws IOException;
    }

    public StaticSite(Path folder) throws IOException {
        this(folder, exchange -> true);
    }

    /** The gate sees each request first. If it says no, it has answered the request itself or left it hanging. */
    public StaticSite(Path folder, Gate gate) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            if (!gate.admits(exchange)) {
                return;
            }
            Path file = folder.resolve(exchange.getRequestURI().getPath().substring(1));
            exchange.sendResponseHeaders(Files.isRegularFile(file) ? 200 : 404, 0);
            if (Files.isRegularFile(file)) {
                Files.copy(file, exchange.getResponseBody());
            }
            exchange.close();
        });
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
