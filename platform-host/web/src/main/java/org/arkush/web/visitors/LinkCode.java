package org.arkush.web.visitors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.javalin.http.HttpStatus;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.arkush.api.Typed;
import org.arkush.core.people.Link;
import org.arkush.web.http.Denial;

/** What a link carries: its match, and a secret of which the store has only the hash. */
public record LinkCode(String matchId, String secret) {
    private static final int SECRET_BYTES = 16;
    private static final Pattern FORM = Pattern.compile("([0-9a-z]{1,20})-([0-9a-f]{" + 2 * SECRET_BYTES + "})");

    /** The code is derived from the visitor's token, so they get the same link each time and it need not be stored. */
    public static LinkCode of(Visitor maker, String matchId, Link.Kind kind, int edition) {
        byte[] digest = Hashing.hmacSha256(maker.token().getBytes(UTF_8))
                .hashString(matchId + " " + kind + (edition == 0 ? "" : " " + edition), UTF_8)
                .asBytes();
        return new LinkCode(matchId, HexFormat.of().formatHex(digest, 0, SECRET_BYTES));
    }

    /** Takes the code alone or a whole link, also with the full stop or bracket that a chat has added to it. */
    public static LinkCode parse(String text) {
        return FORM.matcher(Typed.keyword(text))
                .results()
                .map(found -> new LinkCode(found.group(1), found.group(2)))
                .findFirst()
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.no-link"));
    }

    public String hash() {
        return Visitors.hashOf(secret);
    }

    public String text() {
        return matchId + "-" + secret;
    }
}
