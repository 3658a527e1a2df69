package org.arkush.web.network;

import static java.util.Objects.requireNonNull;

import com.google.common.net.InetAddresses;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.core.ui.ServerSettings;
import org.arkush.core.ui.WebUi;
import org.arkush.core.workbench.Workbench;
import org.arkush.web.limits.ConnectionLimit;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a server that listens only on loopback reachable from the local network too. */
@Singleton
public final class LocalNetwork {
    private static final Logger LOG = LoggerFactory.getLogger(LocalNetwork.class);
    /** Containers, virtual machines and tunnels, whose addresses a phone in the next room cannot reach. */
    private static final Pattern VIRTUAL = Pattern.compile("(?i)docker|br-|veth|virbr|vbox|vmnet|virtual|tun|tap|wg");

    private final ServerSettings settings;
    private final ConnectionLimit connections;
    private final Workbench workbench;
    private @Nullable Server server;
    private volatile Optional<InetAddress> opened = Optional.empty();

    @Inject
    LocalNetwork(ServerSettings settings, ConnectionLimit connections, Workbench workbench) {
        this.workbench = workbench;
        this.settings = settings;
        this.connections = connections;
    }

    public synchronized void attachTo(Server jetty) {
        server = jetty;
    }

    Optional<InetAddress> openedOn() {
        return opened;
    }

    /** Also listens on this machine's address in the local network, until the server stops. */
    public synchronized void openToNetwork() {
        if (opened.isPresent() || settings.listensEverywhere() || !isLoopback(settings.host())) {
            return;
        }
        InetAddress address = localAddress()
                .orElseThrow(
                        () -> new Refusal(workbench.state().isPresent() ? "web.workbench-is-local" : "web.no-network"));
        Server jetty = requireNonNull(server);
        ServerConnector first = (ServerConnector) jetty.getConnectors()[0];
        HttpConfiguration http =
                first.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
        ServerConnector added =
                new QuickReadConnector(jetty, http, address.getHostAddress(), first.getLocalPort(), connections);
        try {
            added.start();
        } catch (Exception e) {
            throw new WebUi.CannotListen(address.getHostAddress(), first.getLocalPort(), e);
        }
        jetty.addConnector(added);
        jetty.manage(added);
        opened = Optional.of(address);
        LOG.info("Opened to the local network at {}", address.getHostAddress());
    }

    /** Empty under {@code arkush dev}, which shows every seat's secrets and so must stay on loopback. */
    Optional<InetAddress> localAddress() {
        if (workbench.state().isPresent()) {
            return Optional.empty();
        }
        return settings.networkAddress().or(() -> {
            try {
                return NetworkInterface.networkInterfaces()
                        .sorted(Comparator.comparing(card -> VIRTUAL.matcher(String.valueOf(card.getDisplayName()))
                                .find()))
                        .flatMap(NetworkInterface::inetAddresses)
                        .filter(address -> address instanceof Inet4Address && address.isSiteLocalAddress())
                        .findFirst();
            } catch (SocketException noCards) {
                return Optional.empty();
            }
        });
    }

    static boolean isLoopback(String host) {
        if (!InetAddresses.isInetAddress(host)) {
            return host.equalsIgnoreCase("localhost");
        }
        InetAddress address = InetAddresses.forString(host);
        return address.isLoopbackAddress() || address.isAnyLocalAddress();
    }
}
