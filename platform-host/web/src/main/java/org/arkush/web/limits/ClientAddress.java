package org.arkush.web.limits;

import com.google.common.collect.Streams;
import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Optional;
import org.arkush.core.ui.ServerSettings;
import org.eclipse.jetty.http.QuotedCSV;

/** The network address that a request is counted against. */
final class ClientAddress {
    /** An IPv6 address counts as its /64 prefix, since one home or phone gets all of those. */
    private static final int IPV6_PREFIX_BYTES = 8;

    private ClientAddress() {}

    static String of(Context request, ServerSettings settings) {
        InetAddress peer = parse(request.req().getRemoteAddr()).orElseThrow();
        return of(isProxy(peer, settings) ? lastForwarded(request).orElse(peer) : peer);
    }

    /** If the server has a public URL, a connection from a private address is assumed to be its reverse proxy. */
    static boolean isProxy(InetAddress peer, ServerSettings settings) {
        boolean uniqueLocal = peer instanceof Inet6Address && (peer.getAddress()[0] & 0xFE) == 0xFC;
        return settings.publicUrl().isPresent()
                && (peer.isLoopbackAddress() || peer.isSiteLocalAddress() || uniqueLocal);
    }

    static String of(InetAddress address) {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_PREFIX_BYTES));
    }

    /**
     * The last X-Forwarded-For entry, which the proxy added. Jetty's customizer takes the first, which a client can
     * forge.
     */
    private static Optional<InetAddress> lastForwarded(Context request) {
        QuotedCSV hops = new QuotedCSV(false);
        Collections.list(request.req().getHeaders(Header.X_FORWARDED_FOR)).forEach(hops::addValue);
        return Streams.findLast(hops.getValues().stream()).flatMap(ClientAddress::parse);
    }

    private static Optional<InetAddress> parse(String hostAndMaybePort) {
        try {
            return Optional.of(InetAddresses.forString(
                    HostAndPort.fromString(hostAndMaybePort).getHost()));
        } catch (IllegalArgumentException notAnAddress) {
            return Optional.empty();
        }
    }
}
