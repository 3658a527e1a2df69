package org.arkush.web.assets;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A checksum that identifies one build of the page. */
final class Fingerprint {
    private Fingerprint() {}

    /** Reads the module's jar, which holds everything that is served. That is one read instead of hundreds. */
    static String ofThisModule() throws IOException {
        return of(Path.of(URI.create(Fingerprint.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString())));
    }

    static String of(Path jarOrFolder) throws IOException {
        CRC32 sum = new CRC32();
        try (Stream<Path> all = Files.walk(jarOrFolder)) {
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                sum.update(Files.readAllBytes(file));
            }
        }
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }
}
