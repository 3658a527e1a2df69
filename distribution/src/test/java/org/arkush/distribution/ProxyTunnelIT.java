package org.arkush.distribution;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Base64;
import org.arkush.distribution.support.Packaged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** It needs a process of its own, since Java settles once what it will tell a proxy. */
class ProxyTunnelIT {
    @Test
    void aProxyGetsItsOwnPasswordForATunnelAndNotTheServers(@TempDir Path scratch) throws Exception {
        try (ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            proxy.setSoTimeout(60_000);
            String place = "127.0.0.1:" + proxy.getLocalPort();
            Process install = Packaged.withHome(scratch)
                    .with("https_proxy", "http://anna:secret@" + place)
                    .with("no_proxy", "other.example")
                    .command("plugins", "install", "https://ivan:other@" + place + "/a.jar")
                    .start();
            try (Socket client = proxy.accept()) {
                BufferedReader request = new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII));
                assertThat(request.lines().takeWhile(line -> !line.isEmpty()))
                        .startsWith("CONNECT " + place + " HTTP/1.1")
                        .filteredOn(line -> line.contains("Authorization"))
                        .containsExactly("Proxy-Authorization: Basic "
                                + Base64.getEncoder().encodeToString("anna:secret".getBytes(US_ASCII)));
            } finally {
                install.destroyForcibly().waitFor();
            }
        }
    }
}
