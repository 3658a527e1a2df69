package org.arkush.app.backups;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteStreams;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.arkush.api.Refusal;
import org.arkush.core.plugins.Scratch;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.Versions;

/** A folder as a zip, with a list of contents by which any damage is noticed. */
final class Archive {
    private static final String CONTENTS = "arkush-backup.json";
    private static final int MOST_CONTENTS_BYTES = 16 << 20;
    private static final String PRIVATE = "rw-------";
    private static final boolean HAS_MODES =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private record Contents(String release, Map<String, Item> files) {}

    private record Item(long size, String sha256, String mode) {}

    private Archive() {}

    static void pack(Path folder, Path archive) throws IOException {
        Map<String, Item> files = new TreeMap<>();
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)))) {
            for (Path file : DataFiles.filesUnder(folder)) {
                String name = Joiner.on('/').join(folder.relativize(file));
                String mode = HAS_MODES ? PosixFilePermissions.toString(Files.getPosixFilePermissions(file)) : PRIVATE;
                files.put(name, new Item(Files.size(file), Scratch.sha256(file), mode));
                zip.putNextEntry(new ZipEntry(name));
                Files.copy(file, zip);
            }
            zip.putNextEntry(new ZipEntry(CONTENTS));
            zip.write(JSON.writeValueAsBytes(new Contents(PluginLoading.HOST_VERSION, files)));
        }
    }

    /** Unpacks into an empty folder. Refuses an archive that is not exactly what this or an earlier release packed. */
    static void unpack(Path archive, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile(), UTF_8)) {
            zip.stream().map(ZipEntry::getName).forEach(Archive::requireInside);
            Contents contents = contentsOf(zip, archive);
            if (!Versions.accept(">=" + contents.release(), PluginLoading.HOST_VERSION)) {
                throw new Refusal("restore.newer", contents.release(), PluginLoading.HOST_VERSION);
            }
            Set<String> awaited = new HashSet<>(contents.files().keySet());
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                if (awaited.remove(entry.getName())) {
                    extract(zip, entry, requireNonNull(contents.files().get(entry.getName())), folder);
                } else if (!entry.getName().equals(CONTENTS)) {
                    throw new ZipException(entry.getName());
                }
            }
            if (!awaited.isEmpty()) {
                throw new ZipException(awaited.iterator().next());
            }
        } catch (ZipException | EOFException | JacksonException | IllegalArgumentException damage) {
            throw new Refusal("restore.damaged", archive.toString(), String.valueOf(damage.getMessage()));
        }
    }

    private static Contents contentsOf(ZipFile zip, Path archive) throws IOException {
        ZipEntry entry = zip.getEntry(CONTENTS);
        if (entry == null) {
            throw new Refusal("restore.not-a-backup", archive.toString());
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(MOST_CONTENTS_BYTES);
            if (Hashing.crc32().hashBytes(bytes).padToLong() != entry.getCrc()) {
                throw new ZipException(CONTENTS);
            }
            return JSON.readValue(bytes, Contents.class);
        }
    }

    private static void extract(ZipFile zip, ZipEntry entry, Item item, Path folder) throws IOException {
        Path file = folder.resolve(entry.getName());
        if (item.size() > Files.getFileStore(folder).getUsableSpace()) {
            throw new Refusal("restore.no-room", folder.toString(), entry.getName());
        }
        Files.createDirectories(requireNonNull(file.getParent()));
        try (InputStream in = zip.getInputStream(entry)) {
            Files.copy(ByteStreams.limit(in, item.size() + 1), file);
        }
        if (!Scratch.sha256(file).equals(item.sha256())) {
            throw new ZipException(entry.getName());
        }
        if (HAS_MODES) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(item.mode()));
        }
    }

    /** Either slash parts a path, since both do on Windows. */
    private static void requireInside(String name) {
        try {
            if (Path.of(name).getRoot() == null
                    && Splitter.onPattern("[/\\\\]").splitToStream(name).noneMatch(part -> part.matches("\\.\\.?"))) {
                return;
            }
        } catch (InvalidPathException unnameable) {
            // Refused below.
        }
        throw new Refusal("restore.outside", name);
    }
}
