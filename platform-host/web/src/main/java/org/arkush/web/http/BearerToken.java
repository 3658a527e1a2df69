package org.arkush.web.http;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.Objects;

/** Reads the token that a request comes with. */
public final class BearerToken {
    private static final String PREFIX = "Bearer ";

    private BearerToken() {}

    /** An empty string if there is none. */
    public static String of(Context request) {
        String header = Objects.toString(request.header(Header.AUTHORIZATION), "");
        return header.startsWith(PREFIX) ? header.substring(PREFIX.length()) : "";
    }
}
