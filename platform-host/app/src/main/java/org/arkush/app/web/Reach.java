package org.arkush.app.web;

import static java.util.Objects.requireNonNull;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** From where the server can be reached, and so which address goes into a link. */
final class Reach {
    private static final Logger LOG = LoggerFactory.getLogger(Reach.class);
    /** Containers, virtual machines and tunnels, whose addresses a phone in the next room cannot reach. */
    private static final Pattern VIRTUAL = Pattern.compile("(?i)docker|br-|veth|virbr|vbox|vmnet|virtual|tun|tap|wg");

    private final ServerSettings settings;
    private @Nullable Server server;
    private volatile Optional<InetAddress> opened = Optional.empty();

    enum Range {
        MACHINE,
        NETWORK,
        PUBLIC
    }

    record Address(URI url, Range range) {}

    Reach(ServerSettings settings) {
        this.settings = settings;
    }

    synchronized void attachTo(Server jetty) {
        server = jetty;
    }

    boolean wasOpenedOn(InetAddress address) {
        return opened.equals(Optional.of(address));
    }

    /** Also listens on this machine's address in the local network, until the server stops. */
    synchronized void openToNetwork() {
        if (opened.isPresent() || settings.listensEverywhere() || !isLoopback(settings.host())) {
            return;
        }
        InetAddress address = localAddress().orElseThrow(() -> new Refusal("web.no-network"));
        Server jetty = requireNonNull(server);
        ServerConnector first = (ServerConnector) jetty.getConnectors()[0];
        HttpConfiguration http =
                first.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
        ServerConnector added = new Doorway(jetty, http, address.getHostAddress(), first.getLocalPort());
        try {
            added.start();
        } catch (Exception e) {
            throw new WebServer.CannotListen(address.getHostAddress(), first.getLocalPort(), e);
        }
        jetty.addConnector(added);
        jetty.manage(added);
        opened = Optional.of(address);
        LOG.info("Opened to the local network at {}", address.getHostAddress());
    }

    Address addressFor(Context request) {
        if (settings.publicUrl().isPresent()) {
            return new Address(settings.publicUrl().get().resolve("/"), Range.PUBLIC);
        }
        String asked =
                HostAndPort.fromString(String.valueOf(request.header("Host"))).getHost();
        Optional<String> outward = opened.map(InetAddress::getHostAddress)
                .or(() -> Optional.of(asked).filter(host -> !isLoopback(host)))
                .or(() -> settings.listensEverywhere()
                        ? localAddress().map(InetAddress::getHostAddress)
                        : Optional.empty());
        return new Address(
                URI.create("http://"
                        + HostAndPort.fromParts(
                                outward.orElse(asked), request.req().getLocalPort()) + "/"),
                outward.isPresent() ? Range.NETWORK : Range.MACHINE);
    }

    private Optional<InetAddress> localAddress() {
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

    private static boolean isLoopback(String host) {
        if (!InetAddresses.isInetAddress(host)) {
            return host.equalsIgnoreCase("localhost");
        }
        InetAddress address = InetAddresses.forString(host);
        return address.isLoopbackAddress() || address.isAnyLocalAddress();
    }
}
