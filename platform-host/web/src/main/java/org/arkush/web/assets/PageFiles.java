package org.arkush.web.assets;

import com.google.common.io.Files;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;
import org.arkush.web.http.Denial;

/**
 * Serves the page. Each of its files has a hash of its content in its name, so a browser may keep it for good. The
 * document that names them is never kept, so an upgrade shows at the next visit.
 */
public final class PageFiles {
    private static final String FOLDER = "/org/arkush/page/";
    /** A browser looks for its next version at the same address, so its name has no hash. */
    private static final String SERVICE_WORKER = "service-worker.js";

    private static final Pattern HASHED_NAME = Pattern.compile("[a-z-]+-[A-Z0-9]+\\.\\w+");
    private static final String FOR_GOOD = "public, max-age=31536000, immutable";
    private static final String POLICY = "default-src 'self'; script-src 'self'; object-src 'none'; base-uri 'none';"
            + " form-action 'none'; frame-ancestors 'none'";
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "yaml", "application/yaml; charset=utf-8",
            "webmanifest", "application/manifest+json; charset=utf-8",
            "png", "image/png",
            "svg", "image/svg+xml",
            "woff2", "font/woff2");

    @Inject
    PageFiles() {}

    public void addTo(RoutesConfig routes) {
        routes.get("/", context -> serve(context, FOLDER + "index.html"));
        routes.get("/openapi.yaml", context -> serve(context, "/org/arkush/web/openapi.yaml"));
        routes.get("/page/<path>", PageFiles::serveFile);
    }

    public void addSecurityHeaders(Context context) {
        context.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer")
                .header(Header.CACHE_CONTROL, "no-store");
    }

    private static void serveFile(Context context) {
        String name = context.pathParam("path");
        if (name.equals(SERVICE_WORKER)) {
            serve(context, FOLDER + name);
            context.header("Service-Worker-Allowed", "/");
        } else if (HASHED_NAME.matcher(name).matches()) {
            serve(context, FOLDER + name);
            context.header(Header.CACHE_CONTROL, FOR_GOOD).header(Header.VARY, Header.ACCEPT_ENCODING);
        } else {
            throw notFound();
        }
    }

    private static void serve(Context context, String resource) {
        InputStream content = PageFiles.class.getResourceAsStream(resource);
        if (content == null) {
            throw notFound();
        }
        context.contentType(TYPES.getOrDefault(Files.getFileExtension(resource), "application/octet-stream"))
                .result(content);
    }

    private static Denial notFound() {
        return new Denial(HttpStatus.NOT_FOUND, "web.status", HttpStatus.NOT_FOUND.getCode());
    }
}
