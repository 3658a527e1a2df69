package org.arkush.core.plugins;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.core.threads.Shutdown;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This process's temporary copies of jars and downloads, each named by its hash. They are deleted when it ends. */
@Singleton
public final class Scratch {
    public static final int MOST_BYTES = 50 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(Scratch.class);

    private final Shutdown shutdown;
    private @Nullable Path folder;

    /** Writes a file's content. */
    public interface ContentWriter {
        void writeTo(Path draft) throws IOException;
    }

    @Inject
    Scratch(Shutdown shutdown) {
        this.shutdown = shutdown;
    }

    public static String sha256(Path file) {
        try {
            return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
        } catch (IOException e) {
            throw new Refusal("file.unreadable", file.toString(), e.toString());
        }
    }

    /** The SHA-256 of a file that this class made, read from its name. */
    static String hashInNameOf(Path copy) {
        return MoreFiles.getNameWithoutExtension(copy);
    }

    /** The copy with this hash, if this process has made one. */
    synchronized Optional<Path> find(String sha256) {
        return Optional.ofNullable(folder)
                .map(made -> made.resolve(sha256 + ".jar"))
                .filter(Files::exists);
    }

    public Path copyOf(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new Refusal(Files.exists(file) ? "file.folder" : "file.missing", file.toString());
        }
        try (InputStream in = Files.newInputStream(file)) {
            return keep(in, file.toString());
        } catch (IOException e) {
            throw new Refusal("file.unreadable", file.toString(), e.toString());
        }
    }

    /** Keeps what the stream holds, unless that is over the limit. */
    public Path keep(InputStream in, String name) {
        try {
            return keep(
                    name,
                    draft -> Files.copy(
                            ByteStreams.limit(in, MOST_BYTES + 1L), draft, StandardCopyOption.REPLACE_EXISTING));
        } catch (IOException e) {
            throw new Refusal(
                    "file.not-copied", name, System.getProperty("java.io.tmpdir"), String.valueOf(e.getMessage()));
        }
    }

    /** Keeps what is written into a new file, unless that is over the limit. */
    public Path keep(String name, ContentWriter writer) throws IOException {
        Path draft = Files.createTempFile(folder(), "draft", "");
        try {
            writer.writeTo(draft);
            requireWithinLimit(draft, name);
            Path kept = folder().resolve(sha256(draft) + ".jar");
            return Files.exists(kept) ? kept : Files.move(draft, kept, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public static void requireWithinLimit(Path file, String name) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new Refusal("plugins.too-big", name, MOST_BYTES >> 20);
        }
    }

    private synchronized Path folder() throws IOException {
        // The system may have deleted the folder while cleaning up temporary files.
        if (folder == null || !Files.isDirectory(folder)) {
            Path made = Files.createTempDirectory("arkush");
            shutdown.add(() -> delete(made));
            folder = made;
        }
        return folder;
    }

    /** Removes a temporary file or folder, if it can. */
    public static void delete(Path folder) {
        try {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            LOG.info("{} is left for the system to clear", folder);
        }
    }
}
