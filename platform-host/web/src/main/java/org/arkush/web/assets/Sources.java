package org.arkush.web.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;

/** The page's files as they were written, and the libraries that they import, all from the class path. */
final class Sources {
    private static final String OWN = "/org/arkush/web/page/";
    private static final String LIBRARIES_FOLDER = "/META-INF/resources/";
    private static final Map<String, String> LIBRARIES = Map.of(
            "preact", "webjars/preact/10.28.0/dist/preact.module.js",
            "preact/hooks", "webjars/preact/10.28.0/hooks/dist/hooks.module.js",
            "htm", "_static/htm/3.1.1/dist/htm.module.js",
            "d3-polygon", "webjars/d3-polygon/3.0.1/src/index.js",
            "points-on-curve", "webjars/points-on-curve/0.2.0/lib/index.js",
            "roughjs", "webjars/roughjs/4.6.6/bundled/rough.esm.js");

    private Sources() {}

    /** Resolves an import against the path of the importing module. */
    static String resolve(String from, String imported) {
        String library = LIBRARIES.get(imported);
        return library == null ? URI.create(from).resolve(imported).toString() : LIBRARIES_FOLDER + library;
    }

    /** A path starts at the page's folder, or with a slash at the class path's root. */
    static Optional<byte[]> find(String path) {
        try (InputStream in = Sources.class.getResourceAsStream(path.startsWith("/") ? path : OWN + path)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text(String path) {
        return new String(find(path).orElseThrow(() -> new IllegalStateException("The page lacks " + path)), UTF_8);
    }
}
