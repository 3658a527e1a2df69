package org.arkush.core.installing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;

/**
 * An http or https address. Its user name and password are stored separately, so that printing it cannot show them.
 *
 * @param url the address without them
 * @param login {@code user:password} as it was typed, or the empty string
 */
record Address(URI url, String login) {
    private static final Pattern PARTS = Pattern.compile("(?is)(https?://)(?:([^/?#]*)@)?(.*)");

    static Address of(String text) {
        return parse(text).orElseThrow(() -> new Refusal("plugins.bad-url", shown(text)));
    }

    /** The text with its login removed. If it is not a valid address, everything that might be a login is removed. */
    static String shown(String text) {
        return parse(text).map(Address::toString).orElseGet(() -> text.replaceFirst("(?s)^(\\w+:/+)?.*@", "$1"));
    }

    private static Optional<Address> parse(String text) {
        Matcher parts = PARTS.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            URI url = new URI(parts.group(1) + parts.group(3));
            return Optional.of(new Address(url, Objects.toString(parts.group(2), "")))
                    .filter(any -> url.getHost() != null);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    /** Resolves a link or a redirect against this address. The login is kept only if the origin stays the same. */
    Address resolve(String link) {
        Address target;
        try {
            target = of(url.resolve(link).toString());
        } catch (IllegalArgumentException e) {
            throw new Refusal("plugins.bad-url", shown(link));
        }
        return target.login.isEmpty() && target.origin().equals(origin()) ? new Address(target.url, login) : target;
    }

    boolean isSecure() {
        return url.getScheme().equalsIgnoreCase("https");
    }

    int port() {
        return url.getPort() >= 0 ? url.getPort() : isSecure() ? 443 : 80;
    }

    String hostAndPort() {
        return url.getHost() + ":" + port();
    }

    /** The value of the header that carries the login. */
    Optional<String> authorization() {
        if (login.isEmpty()) {
            return Optional.empty();
        }
        // URLDecoder would misread a plus, or a percent sign that begins no escape, so escape those first.
        String escaped = login.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
        String plain = URLDecoder.decode(escaped, UTF_8) + (login.contains(":") ? "" : ":");
        return Optional.of("Basic " + Base64.getEncoder().encodeToString(plain.getBytes(UTF_8)));
    }

    /** The full address, for storing. Never show it, since it may hold a password. */
    String withLogin() {
        return login.isEmpty()
                ? toString()
                : toString().replaceFirst("//", Matcher.quoteReplacement("//" + login + "@"));
    }

    @Override
    public String toString() {
        return url.toString();
    }

    private String origin() {
        return Ascii.toLowerCase(url.getScheme() + "://" + hostAndPort());
    }
}
