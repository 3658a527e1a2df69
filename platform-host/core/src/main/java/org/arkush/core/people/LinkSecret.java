package org.arkush.core.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.arkush.api.Typed;

/** The random part of a link that belongs to no match. */
public record LinkSecret(String text) {
    private static final int BYTES = 16;
    private static final Pattern FORM = Pattern.compile("[0-9a-f]{" + 2 * BYTES + "}");

    public static LinkSecret drawnFrom(SecureRandom random) {
        byte[] bits = new byte[BYTES];
        random.nextBytes(bits);
        return new LinkSecret(HexFormat.of().formatHex(bits));
    }

    /** Takes the secret alone or a whole link, also with whatever a chat has added to it. */
    public static Optional<LinkSecret> foundIn(String typed) {
        return FORM.matcher(Typed.keyword(typed)).results().findFirst().map(found -> new LinkSecret(found.group()));
    }

    public String hash() {
        return Hashing.sha256().hashString(text, UTF_8).toString();
    }
}
