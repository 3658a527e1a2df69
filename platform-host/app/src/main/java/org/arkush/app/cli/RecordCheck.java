package org.arkush.app.cli;

import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.matches.RecordPlugins;
import org.arkush.core.storage.StoredMove;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.TextFile;

/**
 * {@code arkush check --records}: replays an author's records with a new version of a plugin. A record holds no
 * results, so they are taken from a replay with the earlier version, where that is installed or kept.
 */
final class RecordCheck {
    private final RecordPlugins earlier;

    record Verdict(boolean passed, Text text) {}

    @Inject
    RecordCheck(RecordPlugins earlier) {
        this.earlier = earlier;
    }

    /** Reads a record, or those of a folder. */
    static List<TextFile> read(String given) {
        Path path = Shell.path(given);
        List<Path> files = Files.isDirectory(path) ? Folders.list(path, ".txt") : List.of(path);
        if (files.isEmpty()) {
            throw new Refusal("check.records.none", given);
        }
        return files.stream()
                .map(file -> TextFile.read(file, RecordReader.MOST_BYTES))
                .toList();
    }

    Verdict judge(TextFile file, Library withNewVersion) {
        try {
            MatchRecord record = RecordReader.read(file, withNewVersion);
            List<Played> now = play(file, record, withNewVersion.catalogue());
            Optional<List<Played>> before = playedBefore(file);
            if (before.isEmpty()) {
                return new Verdict(true, Text.of("check.records.accepted", file.name()));
            }
            for (int index = 0; index < now.size(); index++) {
                if (!areAlike(before.get().get(index), now.get(index))) {
                    MatchRecord.Line line = record.moves().get(index);
                    throw file.faultAt(
                            line.number(),
                            Text.of("check.records.differs", line.move().toString()));
                }
            }
            return new Verdict(true, Text.of("check.records.same", file.name()));
        } catch (Refusal refusal) {
            return new Verdict(false, refusal.reason());
        }
    }

    /** Empty if there is no earlier version here, or the record uses something that it lacks. */
    private Optional<List<Played>> playedBefore(TextFile file) {
        try {
            RecordPlugins.Read read = earlier.read(file);
            return Optional.of(play(file, read.record(), read.catalogue()));
        } catch (Refusal nothingToCompare) {
            return Optional.empty();
        }
    }

    private static boolean areAlike(Played before, Played now) {
        return StoredMove.of(before, "").isReproducedExactlyBy(now)
                && before.position().status().equals(now.position().status());
    }

    private static List<Played> play(TextFile file, MatchRecord record, Catalogue catalogue) {
        Referee referee = record.referee(catalogue);
        Position position = referee.start();
        List<Played> moves = new ArrayList<>();
        for (MatchRecord.Line line : record.moves()) {
            try {
                Played played = line.playOn(position, referee);
                moves.add(played);
                position = played.position();
            } catch (Refusal refusal) {
                throw file.faultAt(
                        line.number(), Text.of("replay.refused", line.move().toString(), refusal.reason()));
            }
        }
        return moves;
    }
}
