package org.arkush.core.plugins;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A batch of renames made atomic by a journal: it is undone after an error, and finished after a crash. */
final class Renames {
    /** The one character that cannot occur in a file name. */
    private static final String SEPARATOR = "\0";

    private static final String DRAFT = ".new";
    private static final String BIN = ".replaced";

    private final Path folder;
    private final List<Step> steps = new ArrayList<>();

    private record Step(Path from, Path to) {}

    /** The journal is kept in this folder. The files may be in it or in neighbouring folders. */
    Renames(Path folder) {
        this.folder = folder;
    }

    /** Finishes the renames in the folder's journal, if a crash left one. */
    static void finishIn(Path folder) throws IOException {
        Renames left = new Renames(folder);
        if (Files.exists(left.journal())) {
            List<String> names = Splitter.on(SEPARATOR).splitToList(Files.readString(left.journal()));
            for (List<String> pair : Lists.partition(names, 2)) {
                Path from = folder.resolve(pair.get(0)).normalize();
                left.add(from, folder.resolve(pair.get(1)).normalize());
                // A missing source means that this step and all before it are done. An earlier source may exist again,
                // as a later step's target.
                if (!Files.exists(from)) {
                    left.steps.clear();
                }
            }
            left.makeRecorded();
        }
    }

    /** A temporary name that nothing loads, under which a file can be written before it is renamed into place. */
    static Path draftOf(Path file) {
        return file.resolveSibling("." + file.getFileName() + DRAFT);
    }

    /** Deletes the drafts and replaced files that a failure has left. Call it only when no renames are pending. */
    static void clearLeftoversIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".*" + DRAFT)) {
            drafts.forEach(Scratch::delete);
        }
        if (Files.isDirectory(folder.resolve(BIN))) {
            Scratch.delete(folder.resolve(BIN));
        }
    }

    /** Adds a rename. An existing file with the new name is replaced. */
    void add(Path from, Path to) {
        steps.add(new Step(from, to));
    }

    void discard(Path file) throws IOException {
        if (Files.exists(file)) {
            add(file, placeInBin(file));
        }
    }

    void make() throws IOException {
        record();
        makeRecorded();
    }

    void record() throws IOException {
        String names = steps.stream()
                .flatMap(step -> Stream.of(step.from(), step.to()))
                .map(file -> folder.relativize(file).toString())
                .collect(Collectors.joining(SEPARATOR));
        move(Files.writeString(draftOf(journal()), names), journal());
    }

    private void makeRecorded() throws IOException {
        Deque<Step> made = new ArrayDeque<>();
        try {
            for (Step step : steps) {
                if (Files.isRegularFile(step.to())) {
                    made.push(move(step.to(), placeInBin(step.to())));
                }
                made.push(move(step.from(), step.to()));
            }
        } catch (IOException e) {
            for (Step step : made) {
                move(step.to(), step.from());
            }
            Files.delete(journal());
            throw e;
        }
        Files.delete(journal());
        emptyBins();
    }

    private void emptyBins() throws IOException {
        for (Step step : steps) {
            for (Path bin : List.of(binBeside(step.from()), binBeside(step.to()))) {
                if (Files.exists(bin)) {
                    MoreFiles.deleteRecursively(bin, RecursiveDeleteOption.ALLOW_INSECURE);
                }
            }
        }
    }

    private static Step move(Path from, Path to) throws IOException {
        return new Step(from, Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    private Path journal() {
        return folder.resolve(".renames");
    }

    /** The folder for replaced files. Each folder has its own, since a file cannot be renamed onto another disk. */
    private static Path binBeside(Path file) {
        return file.resolveSibling(BIN);
    }

    private static Path placeInBin(Path file) throws IOException {
        return Files.createDirectories(binBeside(file))
                .resolve(UUID.randomUUID().toString());
    }
}
