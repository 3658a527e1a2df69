package org.arkush.web.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The page as one stylesheet and two scripts. They are built at the first request, not when the server starts. */
final class PackedPage {
    private static final String ENTRY = "app.js";
    private static final String STYLES = "style/all.css";
    private static final String STYLESHEET = "<link rel=\"stylesheet\" href=\"/page/%s\">";
    private static final Pattern ANY_STYLESHEET = Pattern.compile(STYLESHEET.formatted("([^\"]+)") + "\\s*");

    private final String index = Sources.text("index.html");
    private final Supplier<Linker.Scripts> scripts = Suppliers.memoize(() -> Linker.link(ENTRY, Sources::text));
    private final Supplier<String> styles = Suppliers.memoize(() -> ANY_STYLESHEET
            .matcher(index)
            .results()
            .map(link -> Sources.text(link.group(1)))
            .collect(joining("\n")));

    /** The HTML document, with links to the packed files in this folder. */
    String indexFor(String folder) {
        return ANY_STYLESHEET
                .matcher(index)
                .replaceAll("")
                .replace("</head>", STYLESHEET.formatted(STYLES) + "</head>")
                .replace("/page/" + ENTRY, "/page/" + Linker.FIRST)
                .replace("\"/page/", "\"" + folder);
    }

    Optional<byte[]> find(String path) {
        return switch (path) {
            case Linker.FIRST -> Optional.of(scripts.get().first().getBytes(UTF_8));
            case Linker.LATE -> Optional.of(scripts.get().late().getBytes(UTF_8));
            case STYLES -> Optional.of(styles.get().getBytes(UTF_8));
            default -> Sources.find(path);
        };
    }
}
