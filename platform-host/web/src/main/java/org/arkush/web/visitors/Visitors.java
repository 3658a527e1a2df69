package org.arkush.web.visitors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.util.regex.Pattern;
import org.arkush.core.people.Person;
import org.arkush.web.http.BearerToken;
import org.arkush.web.http.Denial;
import org.jspecify.annotations.Nullable;

/** Identifies a visitor by their token, and the operator by the key, which may come with a token or instead of one. */
public final class Visitors {
    private static final String KEY_HEADER = "Arkush-Key";
    private static final Pattern TOKEN = Pattern.compile("[\\w-]{22,128}");

    private final OperatorKey key;

    @Inject
    Visitors(OperatorKey key) {
        this.key = key;
    }

    public Visitor of(Context request) {
        return with(BearerToken.of(request), request.header(KEY_HEADER));
    }

    /** Whoever asks, also on a route that needs no token. */
    public Person personOf(Context request) {
        return TOKEN.matcher(BearerToken.of(request)).matches() ? of(request).person() : Person.NOBODY;
    }

    public Visitor with(String token, @Nullable String offeredKey) {
        if (!TOKEN.matcher(token).matches()) {
            throw new Denial(HttpStatus.UNAUTHORIZED, "web.no-token");
        }
        return new Visitor(
                token,
                key.matches(token)
                        ? Person.OPERATOR
                        : new Person(hashOf(token), offeredKey != null && key.matches(offeredKey)));
    }

    public static String hashOf(String secret) {
        return Hashing.sha256().hashString(secret, UTF_8).toString();
    }
}
