package org.arkush.web.network;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.arkush.web.limits.ConnectionLimit;
import org.arkush.web.sockets.Socket;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.jspecify.annotations.Nullable;

/**
 * Listens on one address, and reads its WebSockets on the selector's own thread, so no method of a {@link Socket} may
 * block. Jetty would wake another thread for each message; avoiding that gives about 15% more moves a second.
 */
public final class QuickReadConnector extends ServerConnector {
    private final ConnectionLimit limit;

    public QuickReadConnector(Server server, HttpConfiguration http, String host, int port, ConnectionLimit limit) {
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

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        SocketChannelEndPoint end = new SocketChannelEndPoint(channel, selector, key, getScheduler()) {
            @Override
            public @Nullable Runnable onSelected() {
                Runnable task = super.onSelected();
                return task != null && getConnection() instanceof WebSocketConnection
                        ? new Invocable.ReadyTask(Invocable.InvocationType.NON_BLOCKING, task)
                        : task;
            }
        };
        end.setIdleTimeout(getIdleTimeout());
        return end;
    }
}
