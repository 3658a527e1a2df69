package org.arkush.web.routes;

import com.google.common.net.HostAndPort;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.OptionalInt;
import org.arkush.core.people.LinkSecret;
import org.arkush.core.people.Person;
import org.arkush.core.seats.Transfers;
import org.arkush.core.ui.ServerSettings;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.network.LinkAddresses;
import org.arkush.web.visitors.Visitor;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/** Backs a visitor's token up in a cookie, and moves their seats to another device. */
record DeviceRoutes(
        Visitors visitors, Transfers transfers, LinkAddresses addresses, ServerSettings settings, SecureRandom random) {
    private static final String TOKEN_PATH = "/api/token";

    /** The longest life that browsers allow a cookie. Each visit renews it. */
    private static final Duration COOKIE_LIFE = Duration.ofDays(400);

    @Inject
    DeviceRoutes {}

    private record TransferArrival(String code) {}

    private record KeptToken(@Nullable String token) {}

    private record Transferred(int matches) {}

    void addTo(RoutesConfig routes) {
        routes.put(TOKEN_PATH, this::keepToken);
        routes.get(TOKEN_PATH, this::restoreToken);
        routes.post("/api/transfers", this::offerTransfer);
        routes.delete("/api/transfers", this::withdrawTransfer);
        routes.post("/api/transfer-arrivals", this::takeTransfer);
    }

    /** Safari erases what a script has stored after a week with no visit, but not a cookie that a server has set. */
    private void keepToken(Context context) {
        Visitor visitor = visitors.of(context);
        if (visitor.person().equals(Person.OPERATOR)) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.key-not-kept");
        }
        // A server with a public address may be opened on loopback too, where a secure cookie could be dropped.
        boolean secure = settings.publicUrl()
                .filter(url -> url.getScheme().equals("https")
                        && url.getHost().equalsIgnoreCase(hostOf(context).getHost()))
                .isPresent();
        context.cookie(new Cookie(
                cookieName(context),
                visitor.token(),
                TOKEN_PATH,
                (int) COOKIE_LIFE.toSeconds(),
                secure,
                true,
                null,
                SameSite.STRICT));
        context.json(new Answers.Done());
    }

    /** Returns the token from the cookie. No other route reads the cookie, so it cannot authorise a request. */
    private void restoreToken(Context context) {
        context.json(new KeptToken(context.cookie(cookieName(context))));
    }

    private void offerTransfer(Context context) {
        Person maker = visitors.of(context).person();
        LinkSecret secret = LinkSecret.drawnFrom(random);
        transfers.offer(maker, secret.hash());
        context.json(LinkJson.of("carry", secret.text(), addresses.addressFor(context)));
    }

    private void withdrawTransfer(Context context) {
        transfers.withdraw(visitors.of(context).person());
        context.json(new Answers.Done());
    }

    private void takeTransfer(Context context) {
        Person taker = visitors.of(context).person();
        OptionalInt carried = LinkSecret.foundIn(
                        Json.read(context.body(), TransferArrival.class).code())
                .map(secret -> transfers.take(taker, secret.hash()))
                .orElse(OptionalInt.empty());
        context.json(new Transferred(carried.orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.no-link"))));
    }

    /** The name includes the port, because browsers separate local storage by port but share cookies. */
    private static String cookieName(Context context) {
        return "arkush-token-" + hostOf(context).getPortOrDefault(0);
    }

    private static HostAndPort hostOf(Context context) {
        return HostAndPort.fromString(String.valueOf(context.header(Header.HOST)));
    }
}
