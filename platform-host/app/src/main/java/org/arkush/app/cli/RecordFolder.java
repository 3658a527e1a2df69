package org.arkush.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Refusal;
import org.arkush.engine.records.MatchRecord;

/** A folder that takes the records of a series of games, as {@code 1.txt} and so on. */
record RecordFolder(Path folder) {
    /** Moves the files that the records would overwrite into a new subfolder, and returns that. */
    Optional<Path> makeRoomFor(int games) {
        List<Path> inTheWay = IntStream.rangeClosed(1, games)
                .mapToObj(this::fileOf)
                .filter(Files::exists)
                .toList();
        if (inTheWay.isEmpty()) {
            return Optional.empty();
        }
        Path aside = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve("previous-" + number))
                .filter(free -> !Files.exists(free))
                .findFirst()
                .orElseThrow();
        try {
            Files.createDirectory(aside);
            for (Path file : inTheWay) {
                Files.move(file, aside.resolve(file.getFileName()));
            }
        } catch (IOException e) {
            throw new Refusal("file.unwritable", folder.toString(), e.toString());
        }
        return Optional.of(aside);
    }

    void save(int game, MatchRecord record) {
        Shell.write(fileOf(game), record.write().getBytes(UTF_8));
    }

    private Path fileOf(int game) {
        return folder.resolve(game + ".txt");
    }
}
