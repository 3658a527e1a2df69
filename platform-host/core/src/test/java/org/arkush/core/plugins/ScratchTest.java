package org.arkush.core.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.inject.Guice;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.api.Refusal;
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

    @Test
    void aCopyThatFailsHalfWayNamesTheTemporaryFolderAndTheCause() {
        InputStream failing = new InputStream() {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return read();
            }

            @Override
            public int read() throws IOException {
                throw new IOException("No space left on device");
            }
        };
        assertThatThrownBy(
                        () -> Guice.createInjector().getInstance(Scratch.class).keep(failing, "a.jar"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("file.not-copied", System.getProperty("java.io.tmpdir"), "No space left");
    }
}
