package org.arkush.web.http;

import com.google.common.hash.Hashing;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;

/** Lets a browser cache a response and revalidate it by its ETag. */
public final class Revalidation {
    private Revalidation() {}

    /** Call this after setting the response body. Javalin then compares the ETags. */
    public static void allow(Context answered) {
        String answer = answered.result();
        if (answer != null && answered.status() == HttpStatus.OK) {
            answered.header(Header.CACHE_CONTROL, "private, no-cache")
                    .header(
                            Header.ETAG,
                            "W/\"" + Hashing.farmHashFingerprint64().hashUnencodedChars(answer) + "\"");
        }
    }
}
