package org.arkush.web.assets;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An ES module, rewritten as a constant that holds its exports, so that many can share a file. Only the imports and
 * exports change. They are found by pattern, so they must start a line, as the formatter has it, or end a minified
 * library.
 */
final class ScriptModule {
    private static final String NAME = "([\\w$]+)";
    private static final String LIST = "\\{([^}]*)}";
    private static final String FROM = " ?from ?\"([^\"]+)\"";
    private static final String EXPORT = "export(?<=(?:^|[;}\\n])export)";

    /** Removes type comments, which only the type checker reads, and source maps, which would no longer match. */
    private static final Pattern NOT_CODE = Pattern.compile("(?s)/\\*\\*\\s.*?\\*/|//# sourceMappingURL=\\S+");

    private static final Pattern NAMED_IMPORTS = Pattern.compile("(?m)^import ?" + LIST + FROM + ";");
    private static final Pattern DEFAULT_IMPORT = Pattern.compile("(?m)^import " + NAME + FROM + ";");
    private static final Pattern LATE_IMPORT = Pattern.compile("import\\(\"([^\"]+)\"\\)");
    private static final Pattern DECLARED_EXPORT =
            Pattern.compile(EXPORT + " (?=(?:const|class|(?:async )?function\\*?) " + NAME + ")");
    private static final Pattern LISTED_EXPORTS = Pattern.compile(EXPORT + " ?" + LIST + "(?:" + FROM + ")?;");
    private static final Pattern DEFAULT_EXPORT = Pattern.compile(EXPORT + " default ");
    private static final Pattern LEFT_OVER = Pattern.compile("(?m)^(?:import|export)\\b.*");

    private final String path;
    private final List<String> imports = new ArrayList<>();
    private final List<String> lateImports = new ArrayList<>();
    private final List<String> exports = new ArrayList<>();
    private String body;

    /** One item of a list such as {@code {a, b as c}}. */
    private record Renaming(String from, String to) {
        static Stream<Renaming> allIn(String list) {
            return Splitter.on(',')
                    .trimResults()
                    .omitEmptyStrings()
                    .splitToStream(list)
                    .map(Splitter.on(" as ")::splitToList)
                    .map(names -> new Renaming(names.get(0), names.get(names.size() - 1)));
        }
    }

    /** @param lateScript the address of the script that holds whatever is named by {@code import()} */
    ScriptModule(String path, String source, String lateScript) {
        this.path = path;
        this.body = source;
        rewrite(NOT_CODE, found -> "");
        rewrite(NAMED_IMPORTS, found -> importing(found.group(1), found.group(2)));
        rewrite(DEFAULT_IMPORT, found -> importing("default as " + found.group(1), found.group(2)));
        rewrite(LATE_IMPORT, found -> importingLate(found.group(1), lateScript));
        rewrite(DECLARED_EXPORT, found -> exporting(found.group(1), ""));
        rewrite(
                LISTED_EXPORTS,
                found -> exporting(found.group(1), found.group(2) == null ? "" : need(found.group(2)) + "."));
        rewrite(DEFAULT_EXPORT, found -> exporting("$default as default", "") + "const $default = ");
        Matcher leftOver = LEFT_OVER.matcher(body);
        if (leftOver.find()) {
            throw new IllegalStateException(path + " has a statement that cannot be linked: " + leftOver.group());
        }
    }

    static String constantOf(String path) {
        return "$" + path.replace('/', '$').replaceAll("[.-]", "_");
    }

    List<String> imports() {
        return imports;
    }

    List<String> lateImports() {
        return lateImports;
    }

    String declaration() {
        return "export const " + constantOf(path) + " = (() => {\n" + body.strip() + "\nreturn { "
                + String.join(", ", exports) + " };\n})();\n";
    }

    private void rewrite(Pattern statement, Function<MatchResult, String> replacement) {
        body = statement.matcher(body).replaceAll(found -> Matcher.quoteReplacement(replacement.apply(found)));
    }

    private String importing(String list, String imported) {
        String names = Renaming.allIn(list)
                .map(name -> name.from().equals(name.to()) ? name.to() : name.from() + ": " + name.to())
                .collect(joining(", "));
        return "const { " + names + " } = " + need(imported) + ";";
    }

    private String importingLate(String imported, String lateScript) {
        String other = Sources.resolve(path, imported);
        lateImports.add(other);
        return "import(\"" + lateScript + "\").then((script) => script." + constantOf(other) + ")";
    }

    /** Removes the statement, since the module's exports are returned together at its end. */
    private String exporting(String list, String owner) {
        Renaming.allIn(list).forEach(name -> exports.add(name.to() + ": " + owner + name.from()));
        return "";
    }

    private String need(String imported) {
        String other = Sources.resolve(path, imported);
        imports.add(other);
        return constantOf(other);
    }
}
