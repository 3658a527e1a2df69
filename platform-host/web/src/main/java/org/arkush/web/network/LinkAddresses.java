package org.arkush.web.network;

import com.google.common.net.HostAndPort;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.net.InetAddress;
import java.net.URI;
import java.util.Optional;
import org.arkush.core.ui.ServerSettings;

/** Chooses the address that goes into a link. */
public final class LinkAddresses {
    private final ServerSettings settings;
    private final LocalNetwork network;

    @Inject
    LinkAddresses(ServerSettings settings, LocalNetwork network) {
        this.settings = settings;
        this.network = network;
    }

    /** From where an address can be opened. */
    public enum Range {
        MACHINE,
        NETWORK,
        PUBLIC
    }

    public record Address(URI url, Range range) {}

    public Address addressFor(Context request) {
        if (settings.publicUrl().isPresent()) {
            return new Address(settings.publicUrl().get().resolve("/"), Range.PUBLIC);
        }
        String asked =
                HostAndPort.fromString(String.valueOf(request.header("Host"))).getHost();
        Optional<String> outward = network.openedOn()
                .map(InetAddress::getHostAddress)
                .or(() -> Optional.of(asked).filter(host -> !LocalNetwork.isLoopback(host)))
                .or(() -> settings.listensEverywhere()
                        ? network.localAddress().map(InetAddress::getHostAddress)
                        : Optional.empty());
        return new Address(
                URI.create("http://"
                        + HostAndPort.fromParts(
                                outward.orElse(asked), request.req().getLocalPort()) + "/"),
                outward.isPresent() ? Range.NETWORK : Range.MACHINE);
    }
}
