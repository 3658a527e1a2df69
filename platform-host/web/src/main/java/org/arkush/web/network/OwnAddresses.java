package org.arkush.web.network;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.arkush.core.ui.ServerSettings;
import org.arkush.web.http.Denial;

/** Checks the Host header against DNS rebinding, and the Origin header against requests from other sites. */
public final class OwnAddresses {
    private final ServerSettings settings;
    private final LocalNetwork network;
    private final Supplier<Set<String>> names = Suppliers.memoize(this::findNames);

    @Inject
    OwnAddresses(ServerSettings settings, LocalNetwork network) {
        this.settings = settings;
        this.network = network;
    }

    public void require(Context context) {
        String host = Objects.toString(context.header("Host"), "").toLowerCase(Locale.ROOT);
        if (!isOwnHost(host)) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.foreign-host");
        }
        String origin = context.header("Origin");
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && settings.publicUrl()
                        .map(OwnAddresses::originOf)
                        .filter(origin::equalsIgnoreCase)
                        .isEmpty()) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.foreign-origin");
        }
    }

    private boolean isOwnHost(String hostAndPort) {
        try {
            String host = HostAndPort.fromString(hostAndPort).getHost();
            return names.get().contains(host)
                    || (InetAddresses.isInetAddress(host) && isOwnAddress(InetAddresses.forString(host)));
        } catch (IllegalArgumentException | IOException notAHost) {
            return false;
        }
    }

    private boolean isOwnAddress(InetAddress address) throws IOException {
        return address.isLoopbackAddress()
                || network.openedOn().equals(Optional.of(address))
                || (settings.listensEverywhere()
                        && (address.isAnyLocalAddress() || NetworkInterface.getByInetAddress(address) != null));
    }

    private Set<String> findNames() {
        List<String> found = new ArrayList<>(List.of("localhost", settings.host()));
        settings.publicUrl().ifPresent(url -> found.add(url.getHost()));
        if (settings.listensEverywhere()) {
            machineName().ifPresent(name -> found.addAll(List.of(name, name + ".local")));
        }
        return found.stream()
                .map(name -> HostAndPort.fromHost(name.toLowerCase(Locale.ROOT)).getHost())
                .collect(toSet());
    }

    private static Optional<String> machineName() {
        try {
            return Optional.of(InetAddress.getLocalHost().getHostName());
        } catch (IOException unnamed) {
            return Optional.empty();
        }
    }

    private static String originOf(URI url) {
        boolean usualPort = url.getPort() == -1 || url.getPort() == ("https".equals(url.getScheme()) ? 443 : 80);
        return url.getScheme() + "://" + url.getHost() + (usualPort ? "" : ":" + url.getPort());
    }
}
