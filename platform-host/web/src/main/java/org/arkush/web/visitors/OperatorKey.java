package org.arkush.web.visitors;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import org.arkush.core.home.Home;

/** The secret that the starting command hands to the operator's browser. It is kept, so that it outlives a restart. */
@Singleton
public final class OperatorKey {
    private final String secret;

    @Inject
    OperatorKey(Home home, SecureRandom random) {
        Path file = home.operatorKey();
        home.create();
        try {
            if (!Files.exists(file) || Files.readString(file).isBlank()) {
                byte[] bits = new byte[24];
                random.nextBytes(bits);
                home.writeSecret(file, List.of(HexFormat.of().formatHex(bits)));
            }
            this.secret = Files.readString(file).strip();
        } catch (IOException e) {
            throw home.unwritable(e);
        }
    }

    public String secret() {
        return secret;
    }

    boolean matches(String token) {
        return MessageDigest.isEqual(secret.getBytes(UTF_8), token.getBytes(UTF_8));
    }
}
