package org.arkush.web.network;

import org.arkush.web.limits.ConnectionLimit;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/** Listens on one address, and closes the connections that {@link ConnectionLimit} does not admit. */
public final class LimitedConnector extends ServerConnector {
    private final ConnectionLimit limit;

    public LimitedConnector(Server server, HttpConfiguration http, String host, int port, ConnectionLimit limit) {
        super(server, new HttpConnectionFactory(http));
        this.limit = limit;
        setHost(host);
        setPort(port);
    }

    @Override
    protected void onEndPointOpened(EndPoint connection) {
        super.onEndPointOpened(connection);
        if (!limit.admits(connection)) {
            connection.close();
        }
    }

    @Override
    protected void onEndPointClosed(EndPoint connection) {
        limit.closed(connection);
        super.onEndPointClosed(connection);
    }
}
