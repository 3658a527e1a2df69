package org.arkush.web.assets;

import com.google.common.io.Files;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.arkush.web.http.Denial;

/**
 * Serves the page. Its files are in a folder named after the build, so a browser keeps them for good. The document
 * that names the folder is never kept, so an upgrade shows at the next visit.
 */
public final class PageFiles {
    private static final String POLICY = "default-src 'self'; script-src 'self'; object-src 'none'; base-uri 'none';"
            + " form-action 'none'; frame-ancestors 'none'";
    private static final String FOR_GOOD = "public, max-age=31536000, immutable";
    private static final Pattern SAFE_PATH = Pattern.compile("(?:[a-z0-9-]+/){0,3}[a-z0-9-]+\\.[a-z0-9]+");
    private static final Map<String, String> TYPES = Map.of(
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "yaml", "application/yaml; charset=utf-8",
            "svg", "image/svg+xml",
            "woff2", "font/woff2");

    private final PackedPage page = new PackedPage();
    private final String build;

    /** The checksum is taken at start-up, since an upgrade may replace the jar while the server runs. */
    @Inject
    PageFiles() throws IOException {
        this.build = Fingerprint.ofThisModule() + "/";
    }

    public void addTo(RoutesConfig routes) {
        routes.get(
                "/",
                context -> context.contentType("text/html; charset=utf-8").result(page.indexFor("/page/" + build)));
        routes.get(
                "/openapi.yaml",
                context -> serve(context, "openapi.yaml", name -> Sources.find("/org/arkush/web/" + name)));
        routes.get("/page/<path>", this::file);
    }

    public void addSecurityHeaders(Context context) {
        context.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer")
                .header(Header.CACHE_CONTROL, "no-store");
    }

    private void file(Context context) {
        String path = context.pathParam("path");
        if (path.startsWith(build)) {
            serve(context, path.substring(build.length()), page::find);
            context.header(Header.CACHE_CONTROL, FOR_GOOD).header(Header.VARY, Header.ACCEPT_ENCODING);
        } else {
            serve(context, path, Sources::find);
        }
    }

    private static void serve(Context context, String path, Function<String, Optional<byte[]>> files) {
        String type = SAFE_PATH.matcher(path).matches() ? TYPES.get(Files.getFileExtension(path)) : null;
        Optional<byte[]> content = type == null ? Optional.empty() : files.apply(path);
        if (type == null || content.isEmpty()) {
            throw new Denial(HttpStatus.NOT_FOUND, "web.status", HttpStatus.NOT_FOUND.getCode());
        }
        context.contentType(type).result(content.get());
    }
}
