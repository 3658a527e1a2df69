package org.arkush.app.startup;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * On Windows, Java 17 takes its arguments and loads native libraries through the system's code page, and every letter
 * outside it becomes a question mark. The environment is spared.
 */
public record CodePage(Charset charset, Map<String, String> environment) {
    /** Where {@code arkush.cmd} leaves its arguments as they were typed. */
    private static final String TYPED = "ARKUSH_ARGUMENTS";

    private static final Pattern ARGUMENT = Pattern.compile("(?:\"[^\"]*+\"?|[^\\s\"])++");

    public static CodePage ofThisProcess() {
        return new CodePage(Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")), System.getenv());
    }

    /** Java's own reading is preferred while it is whole, since it also expands wildcards. */
    public String[] restore(String... arguments) {
        String typed = environment.getOrDefault(TYPED, "");
        return holds(typed)
                ? arguments
                : ARGUMENT.matcher(typed)
                        .results()
                        .map(argument -> argument.group().replace("\"", ""))
                        .toArray(String[]::new);
    }

    /** The system's temporary folder, if native libraries could not be loaded from the user's own. */
    public Optional<Path> folderForLibraries() {
        return Optional.ofNullable(environment.get("SystemRoot"))
                // Java spells a short name such as OLENA~1 out before it loads from there.
                .filter(any ->
                        !holds(environment.getOrDefault("TEMP", "") + environment.getOrDefault("USERPROFILE", "")))
                .map(root -> Path.of(root, "Temp"));
    }

    private boolean holds(String text) {
        return charset.newEncoder().canEncode(text);
    }
}
