package org.arkush.core.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.inject.Guice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
    @Test
    void aFolderThatTheSystemHasCleanedAwayIsMadeAgain(@TempDir Path folder) throws IOException {
        Scratch scratch = Guice.createInjector().getInstance(Scratch.class);
        Path jar = Files.writeString(folder.resolve("a.jar"), "classes");
        MoreFiles.deleteRecursively(scratch.copyOf(jar).getParent(), RecursiveDeleteOption.ALLOW_INSECURE);

        assertThat(scratch.copyOf(jar)).hasContent("classes");
    }
}
