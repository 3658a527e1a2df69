package org.arkush.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.web.http.Denial;

/** Serves the page and the libraries that it imports, all from the class path. */
final class PageFiles {
    private static final String OWN = "/org/arkush/web/page/";
    private static final Pattern SAFE_PATH = Pattern.compile("(?:[a-z0-9-]+/){0,3}[a-z0-9-]+\\.([a-z0-9]+)");
    private static final Map<String, String> ELSEWHERE = Map.of(
            "openapi.yaml",
            "/org/arkush/web/openapi.yaml",
            "vendor/preact.js",
            "/META-INF/resources/webjars/preact/10.28.0/dist/preact.module.js",
            "vendor/hooks.js",
            "/META-INF/resources/webjars/preact/10.28.0/hooks/dist/hooks.module.js",
            "vendor/htm.js",
            "/META-INF/resources/_static/htm/3.1.1/dist/htm.module.js",
            "vendor/curves.js",
            "/META-INF/resources/webjars/points-on-curve/0.2.0/lib/index.js",
            "vendor/rough.js",
            "/META-INF/resources/webjars/roughjs/4.6.6/bundled/rough.esm.js");
    /** This library is several modules, which import one another. */
    private static final String POLYGONS = "vendor/d3-polygon/";

    private static final String POLYGONS_SOURCE = "/META-INF/resources/webjars/d3-polygon/3.0.1/src/";

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "yaml", "application/yaml; charset=utf-8",
            "svg", "image/svg+xml",
            "woff2", "font/woff2");

    private final String policy;

    @Inject
    PageFiles() throws IOException {
        // The import map has to be inline, so the policy allows it by its hash.
        String index = new String(read(OWN + "index.html").orElseThrow(), UTF_8);
        String importMap = Pattern.compile("(?s)<script type=\"importmap\">(.*?)</script>")
                .matcher(index)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        String hash = Base64.getEncoder()
                .encodeToString(Hashing.sha256().hashString(importMap, UTF_8).asBytes());
        this.policy = "default-src 'self'; script-src 'self' 'sha256-" + hash
                + "'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    }

    void addTo(RoutesConfig routes) {
        routes.get("/", context -> serve(context, "index.html"));
        routes.get("/openapi.yaml", context -> serve(context, "openapi.yaml"));
        routes.get("/page/<path>", context -> serve(context, context.pathParam("path")));
    }

    void addSecurityHeaders(Context context) {
        context.header("Content-Security-Policy", policy)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer")
                .header("Cache-Control", "no-store");
    }

    private static void serve(Context context, String path) throws IOException {
        Matcher safe = SAFE_PATH.matcher(path);
        String type = safe.matches() ? TYPES.get(safe.group(1)) : null;
        Optional<byte[]> content = type == null ? Optional.empty() : read(resourceOf(path));
        if (type == null || content.isEmpty()) {
            throw new Denial(HttpStatus.NOT_FOUND, "web.status", HttpStatus.NOT_FOUND.getCode());
        }
        context.contentType(type).result(content.get());
    }

    private static String resourceOf(String path) {
        return path.startsWith(POLYGONS)
                ? POLYGONS_SOURCE + path.substring(POLYGONS.length())
                : ELSEWHERE.getOrDefault(path, OWN + path);
    }

    private static Optional<byte[]> read(String resource) throws IOException {
        try (InputStream in = PageFiles.class.getResourceAsStream(resource)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        }
    }
}
