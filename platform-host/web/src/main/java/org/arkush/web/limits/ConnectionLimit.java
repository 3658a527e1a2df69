package org.arkush.web.limits;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.arkush.core.ui.Limit;
import org.arkush.core.ui.ServerSettings;
import org.eclipse.jetty.io.EndPoint;

/** Limits the open connections of each address, before any request is read from them. */
@Singleton
public final class ConnectionLimit {
    /** Extra connections, so that HTTP requests still work when the limit on WebSockets is reached. */
    private static final int BESIDE_ALL_SOCKETS = 1000;

    private final Map<EndPoint, String> open = new HashMap<>();
    private final Multiset<String> byAddress = HashMultiset.create();
    private final ServerSettings settings;
    private final Limits limits;
    private final Metrics metrics;

    @Inject
    ConnectionLimit(ServerSettings settings, Limits limits, Metrics metrics) {
        this.settings = settings;
        this.limits = limits;
        this.metrics = metrics;
    }

    /** A proxy carries many clients, so only the limit for the whole server applies to it. */
    public synchronized boolean admits(EndPoint connection) {
        if (!(connection.getRemoteSocketAddress() instanceof InetSocketAddress peer)) {
            return false;
        }
        String address = ClientAddress.of(peer.getAddress());
        boolean withinShare = ClientAddress.isProxy(peer.getAddress(), settings)
                || byAddress.count(address) - limits.socketsOf(address) < settings.most(Limit.CONNECTIONS);
        if (!withinShare || open.size() >= settings.most(Limit.ALL_SOCKETS) + BESIDE_ALL_SOCKETS) {
            metrics.overLimit(Limit.CONNECTIONS);
            return false;
        }
        open.put(connection, address);
        byAddress.add(address);
        return true;
    }

    public synchronized void closed(EndPoint connection) {
        Optional.ofNullable(open.remove(connection)).ifPresent(byAddress::remove);
    }
}
