package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.arkush.distribution.support.Packaged;
import org.arkush.engine.plugins.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesIT {
    private Path unpacked;
    private String notices;

    @BeforeEach
    void unpack(@TempDir Path scratch) throws IOException {
        unpacked = Packaged.withHome(scratch).folder();
        notices = Files.readString(unpacked.resolve("NOTICES.md"));
    }

    @Test
    void theNoticesNameAllThatIsBundledAndNothingElse() throws IOException {
        List<String> bundled = bundled();
        List<String> named = found("`([^`]+)`", notices.substring(notices.indexOf("\n|")));

        assertThat(bundled.stream().filter(part -> named.stream().noneMatch(name -> covers(name, part))))
                .as("bundled, but not in NOTICES.md")
                .isEmpty();
        assertThat(named.stream().filter(name -> bundled.stream().noneMatch(part -> covers(name, part))))
                .as("in NOTICES.md, but not bundled")
                .isEmpty();
    }

    @Test
    void everyLicenceThatTheyLinkToIsInThePackage() {
        assertThat(found("\\]: (\\S+)", notices))
                .contains("LICENSE")
                .allSatisfy(file -> assertThat(unpacked.resolve(file)).isNotEmptyFile());
    }

    /** Libraries by their names without a version, and whatever is foreign in Arkush's own jars by its path. */
    private List<String> bundled() throws IOException {
        List<String> parts = new ArrayList<>(pagesLibraries());
        for (String folder : List.of("lib", "plugins")) {
            for (Path jar : Folders.list(unpacked.resolve(folder), ".jar")) {
                String name = jar.getFileName().toString();
                if (folder.equals("lib") && !name.startsWith("platform-")) {
                    parts.add(name.replaceFirst("-[0-9].*", ""));
                } else {
                    parts.addAll(foreignIn(jar));
                }
            }
        }
        return parts;
    }

    private static List<String> pagesLibraries() throws IOException {
        JsonNode lock = new ObjectMapper().readTree(new File("../platform-host/page/package-lock.json"));
        return lock.get("packages").properties().stream()
                .filter(entry -> !entry.getKey().isEmpty() && !entry.getValue().has("dev"))
                .map(entry -> entry.getKey().replace("node_modules/", ""))
                .toList();
    }

    /** The classes of a one-file plugin are in no package. */
    private static List<String> foreignIn(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.matches("(?!org/arkush/).*/.*\\.class|.*\\.woff2|.*/mvnw.*|.*/nouns-.*"))
                    .map(name -> name.replaceFirst("^org/arkush/.*/", ""))
                    .toList();
        }
    }

    private static boolean covers(String name, String part) {
        return name.endsWith("*") ? part.startsWith(name.substring(0, name.length() - 1)) : part.equals(name);
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
