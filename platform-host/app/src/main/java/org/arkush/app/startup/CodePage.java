package org.arkush.app.startup;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * On Windows, Java 17 takes its arguments and loads native libraries through the system's code page, and every letter
 * outside it becomes a question mark. Environment variables are not affected.
 */
public record CodePage(Charset charset, Map<String, String> environment) {
    /** Where {@code arkush.cmd} leaves its arguments as they were typed. */
    private static final String TYPED = "ARKUSH_ARGUMENTS";

    private static final Pattern ARGUMENT = Pattern.compile("(?:\"[^\"]*+\"?|[^\\s\"])++");

    public static CodePage ofThisProcess() {
        return new CodePage(Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")), System.getenv());
    }

    /** Java's own arguments are used unless a letter was lost, since Java also expands wildcards. */
    public String[] restore(String... arguments) {
        String typed = environment.getOrDefault(TYPED, "");
        return canEncode(typed)
                ? arguments
                : ARGUMENT.matcher(typed)
                        .results()
                        .map(argument -> argument.group().replace("\"", ""))
                        .toArray(String[]::new);
    }

    /** The system's temporary folder, if native libraries could not be loaded from the user's own. */
    public Optional<Path> folderForLibraries() {
        return Optional.ofNullable(environment.get("SystemRoot"))
                // Java expands a short name such as OLENA~1 before it loads a library from there.
                .filter(any ->
                        !canEncode(environment.getOrDefault("TEMP", "") + environment.getOrDefault("USERPROFILE", "")))
                .map(root -> Path.of(root, "Temp"));
    }

    private boolean canEncode(String text) {
        return charset.newEncoder().canEncode(text);
    }
}
