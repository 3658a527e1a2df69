package org.arkush.engine.containment;

import com.google.common.primitives.Shorts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the classes of a jar, within a limit, since a small jar can unpack to gigabytes. */
public final class ClassFiles {
    private static final int MOST_BYTES = 4 << 20;

    private static final int VERSION_OF_JAVA_0 = 44;

    private ClassFiles() {}

    /** Returns the classes by their internal names. Those for other versions of Java, under {@code META-INF}, are never used. */
    public static Map<String, byte[]> in(Path jar) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        int room = MOST_BYTES;
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (!name.endsWith(".class") || name.startsWith("META-INF/") || name.endsWith("module-info.class")) {
                    continue;
                }
                try (InputStream in = zip.getInputStream(entry)) {
                    byte[] bytes = in.readNBytes(room + 1);
                    room -= bytes.length;
                    if (room < 0) {
                        throw new NotContainable(new Violation(name, (MOST_BYTES >> 20) + " MB", "too-big"));
                    }
                    requireKnownVersion(name, bytes);
                    classes.put(name.substring(0, name.length() - ".class".length()), bytes);
                }
            }
        }
        return classes;
    }

    /** Checked first, since ASM would fail on a newer class file with an error that does not name the cause. */
    private static void requireKnownVersion(String name, byte[] bytes) {
        if (bytes.length >= 8
                && Shorts.fromBytes(bytes[6], bytes[7])
                        > VERSION_OF_JAVA_0 + Runtime.version().feature()) {
            throw new UnsupportedClassVersionError(name);
        }
    }
}
