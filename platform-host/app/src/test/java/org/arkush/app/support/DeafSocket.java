package org.arkush.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Map;

/** A WebSocket that follows a match, and then reads nothing until it is asked to. */
public final class DeafSocket implements AutoCloseable {
    private final Socket socket = new Socket();

    public DeafSocket(Server server, String id, String token) throws IOException {
        String message = Client.json(Map.of("type", "follow", "token", token));
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
        socket.getOutputStream()
                .write(("GET /api/matches/" + id
                                + "/live HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                                + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
                        .getBytes(UTF_8));
        assertThat(bytesUntil("\r\n\r\n")).isPositive();
        // One whole text frame, under a mask of zeros.
        socket.getOutputStream().write(new byte[] {(byte) 0x81, (byte) (0x80 | message.length()), 0, 0, 0, 0});
        socket.getOutputStream().write(message.getBytes(UTF_8));
    }

    public long bytesUntil(String text) throws IOException {
        byte[] buffer = new byte[65_536];
        String tail = "";
        long total = 0;
        while (!tail.contains(text)) {
            int count = socket.getInputStream().read(buffer);
            assertThat(count).as("the socket is still open").isPositive();
            total += count;
            tail = tail.substring(Math.max(0, tail.length() - text.length())) + new String(buffer, 0, count, UTF_8);
        }
        return total;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
