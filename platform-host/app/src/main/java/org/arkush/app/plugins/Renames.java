package org.arkush.app.plugins;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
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

/** Renames within one folder that happen all or not at all: undone after an error, and finished after a crash. */
final class Renames {
    /** The one character that no file's name has. */
    private static final String SEPARATOR = "\0";

    private final Path folder;
    private final List<Step> steps = new ArrayList<>();

    private record Step(Path from, Path to) {}

    Renames(Path folder) {
        this.folder = folder;
    }

    /** Makes whatever a crash has left unmade. */
    static void finishIn(Path folder) throws IOException {
        Renames left = new Renames(folder);
        if (Files.exists(left.journal())) {
            List<String> names = Splitter.on(SEPARATOR).splitToList(Files.readString(left.journal()));
            for (List<String> pair : Lists.partition(names, 2)) {
                left.add(folder.resolve(pair.get(0)), folder.resolve(pair.get(1)));
                // A later step may have given an earlier one's name to another file, so only the last gap tells.
                if (!Files.exists(folder.resolve(pair.get(0)))) {
                    left.steps.clear();
                }
            }
            left.makeRecorded();
        }
    }

    /** A file that has the new name already is replaced. */
    void add(Path from, Path to) {
        steps.add(new Step(from, to));
    }

    void discard(Path file) {
        if (Files.exists(file)) {
            add(file, placeInBin());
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
        move(Files.writeString(folder.resolve(".renames.new"), names), journal());
    }

    private void makeRecorded() throws IOException {
        Deque<Step> made = new ArrayDeque<>();
        try {
            Files.createDirectories(bin());
            for (Step step : steps) {
                if (Files.isRegularFile(step.to())) {
                    made.push(move(step.to(), placeInBin()));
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
        MoreFiles.deleteRecursively(bin(), RecursiveDeleteOption.ALLOW_INSECURE);
    }

    private static Step move(Path from, Path to) throws IOException {
        return new Step(from, Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    private Path journal() {
        return folder.resolve(".renames");
    }

    private Path bin() {
        return folder.resolve(".replaced");
    }

    private Path placeInBin() {
        return bin().resolve(UUID.randomUUID().toString());
    }
}
