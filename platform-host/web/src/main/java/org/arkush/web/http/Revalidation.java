package org.arkush.web.http;

import com.google.common.hash.Hashing;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;

/** Lets a browser keep a long answer that seldom changes. It still asks each time, and is told if its copy will do. */
public final class Revalidation {
    private Revalidation() {}

    /** To be called once the answer is made. Javalin then compares the tags. */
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
