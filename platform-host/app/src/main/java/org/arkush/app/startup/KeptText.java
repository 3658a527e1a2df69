package org.arkush.app.startup;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** A text that is slow to work out, kept beside the class archive for as long as the files it rests on are the same. */
public final class KeptText {
    private final Path file;
    private final String program;
    private final Supplier<List<Path>> sources;
    private final String stamp;

    /** The archive's name stands for the package and the Java. The sources are looked at now, before the text is made. */
    public KeptText(ClassArchive archive, String name, Supplier<List<Path>> sources) {
        this.file = archive.folder().resolve(name);
        this.program = String.valueOf(archive.file().getFileName());
        this.sources = sources;
        this.stamp = stampNow();
    }

    public Optional<String> recall() {
        try {
            return Optional.of(Files.readString(file))
                    .filter(kept -> kept.startsWith(stamp))
                    .map(kept -> kept.substring(stamp.length()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Keeps nothing if a source has changed while the text was made. */
    public void keep(String text) {
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid());
        try {
            if (stamp.equals(stampNow())) {
                Files.writeString(draft, stamp + text, StandardOpenOption.CREATE_NEW, StandardOpenOption.DSYNC);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            draft.toFile().delete();
        }
    }

    /** By content, since a file can be replaced by another of the same size and date. */
    private String stampNow() {
        StringBuilder line = new StringBuilder(program);
        for (Path source : sources.get()) {
            line.append('/').append(source.getFileName()).append('/').append(checksumOf(source));
        }
        return line.append("//\n").toString();
    }

    private static long checksumOf(Path source) {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(source), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getChecksum().getValue();
        } catch (IOException e) {
            return Files.exists(source) ? -1 : -2;
        }
    }
}
