package org.arkush.core.installing;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Refusal;

/** Chooses a download's proxy by {@code http_proxy}, {@code https_proxy} and {@code no_proxy}, which Java ignores. */
public final class Proxies extends ProxySelector {
    private final Map<String, String> environment;

    /** With no environment, only Java's own proxy settings apply. */
    @Inject
    Proxies() {
        this(Map.of());
    }

    public Proxies(Map<String, String> environment) {
        this.environment = environment;
    }

    /** The proxy that the environment names for an address. */
    Optional<Address> forAddress(Address target) {
        String name = target.isSecure() ? "https_proxy" : "http_proxy";
        return variable(name).filter(any -> !isExempt(target)).map(value -> {
            String address = value.contains("://") ? value : "http://" + value;
            if (!address.matches("(?is)http://.*")) {
                throw new Refusal("plugins.bad-proxy", name, Address.shown(value));
            }
            return Address.of(address);
        });
    }

    @Override
    public List<Proxy> select(URI url) {
        return forAddress(new Address(url, ""))
                .map(proxy -> InetSocketAddress.createUnresolved(proxy.url().getHost(), proxy.port()))
                .map(socket -> List.of(new Proxy(Proxy.Type.HTTP, socket)))
                .orElseGet(() -> getDefault().select(url));
    }

    @Override
    public void connectFailed(URI url, SocketAddress proxy, IOException cause) {
        // There is no other proxy to try, and the download reports the failure.
    }

    /** A name in {@code no_proxy} matches that host and its subdomains. A name with a port matches only that port. */
    private boolean isExempt(Address target) {
        String host = Ascii.toLowerCase("." + target.url().getHost().replaceAll("[\\[\\]]", ""));
        return Splitter.onPattern("[,\\s]")
                .omitEmptyStrings()
                .splitToStream(Ascii.toLowerCase(variable("no_proxy").orElse("")))
                .map(name -> "." + name.replaceFirst("^\\*?\\.", ""))
                .anyMatch(name ->
                        name.equals(".*") || host.endsWith(name) || (host + ":" + target.port()).endsWith(name));
    }

    private Optional<String> variable(String name) {
        return Stream.of(name, Ascii.toUpperCase(name))
                .map(spelling -> environment.getOrDefault(spelling, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
