package org.arkush.web.assets;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Tells one build of the page from another. */
final class Fingerprint {
    private Fingerprint() {}

    /** The module's jar decides all that is served, and is one quick read where the page's files would be hundreds. */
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
