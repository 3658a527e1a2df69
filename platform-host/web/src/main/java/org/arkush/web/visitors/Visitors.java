package org.arkush.web.visitors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.util.Objects;
import java.util.regex.Pattern;
import org.arkush.core.storage.Participants;
import org.arkush.web.http.Denial;

/** Tells who is asking by their token. */
public final class Visitors {
    private static final String BEARER = "Bearer ";
    private static final Pattern TOKEN = Pattern.compile("[\\w-]{22,128}");

    private final OperatorKey key;

    @Inject
    Visitors(OperatorKey key) {
        this.key = key;
    }

    public Visitor of(Context request) {
        String header = Objects.toString(request.header(Header.AUTHORIZATION), "");
        return withToken(header.startsWith(BEARER) ? header.substring(BEARER.length()) : "");
    }

    public Visitor withToken(String token) {
        if (!TOKEN.matcher(token).matches()) {
            throw new Denial(HttpStatus.UNAUTHORIZED, "web.no-token");
        }
        return new Visitor(token, key.matches(token) ? Participants.OPERATOR : hashOf(token));
    }

    static String hashOf(String secret) {
        return Hashing.sha256().hashString(secret, UTF_8).toString();
    }
}
