package org.arkush.app.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.arkush.engine.plugins.Folders;

/** A package with few bundled plugins, which each command loads in a fraction of the usual time. */
public final class SmallPackage {
    private SmallPackage() {}

    public static InProcess with(Path scratch, String... plugins) throws IOException {
        InProcess arkush = InProcess.ownCopy(scratch);
        for (Path jar : Folders.list(arkush.folder().resolve("plugins"), ".jar")) {
            if (Stream.of(plugins).noneMatch(id -> jar.getFileName().toString().matches(id + "-[0-9].*"))) {
                Files.delete(jar);
            }
        }
        return arkush;
    }
}
