package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.distribution.support.Packaged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrimmedJavaIT {
    @TempDir
    Path scratch;

    @Test
    void aJavaWithTheCompilerButNoTableOfOlderReleasesPacksSources() throws Exception {
        Packaged arkush = Packaged.withHome(scratch)
                .with("JAVA_HOME", thisJavaWithout("ct.sym").toString());
        Path jar = scratch.resolve("planes.jar");

        Arkush.Result packed = arkush.run(
                "pack", arkush.folder().resolve("examples/Planes.java").toString(), "-o", jar.toString());

        assertThat(packed.err()).isEmpty();
        assertThat(jar).isNotEmptyFile();
    }

    /** Java finds its home by where the launcher and two libraries really lie, so those are copied and the rest linked. */
    private Path thisJavaWithout(String name) throws IOException {
        Path real = Path.of(System.getProperty("java.home"));
        Path trimmed = scratch.resolve("java");
        try (Stream<Path> files = Files.walk(real)) {
            for (Path file : files.filter(each -> !each.endsWith(name)).toList()) {
                Path place = trimmed.resolve(real.relativize(file));
                if (Files.isDirectory(file) && !Files.isSymbolicLink(file)) {
                    Files.createDirectories(place);
                } else if (file.getFileName().toString().matches("java|lib(jli|jvm)\\.\\w+")) {
                    Files.copy(file, place, StandardCopyOption.COPY_ATTRIBUTES);
                } else {
                    Files.createSymbolicLink(place, file);
                }
            }
        }
        return trimmed;
    }
}
