package org.arkush.core.library;

import static java.util.Comparator.comparing;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.home.Home;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.TextFile;

/**
 * The variant files that were removed or replaced. Each may be the only copy of somebody's work, so all are kept, under
 * their own names with a number added: {@code dragon.toml.3}. The highest number is the first to come back.
 */
public final class PreviousVariants {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.+)\\.(-?\\d{1,9})");

    private final Home home;

    /** A kept file, and the path that it had before. */
    public record Copy(String id, Text name, Path file, Path original) {}

    private record Numbered(Path file, String originalName, int number) {}

    @Inject
    PreviousVariants(Home home) {
        this.home = home;
    }

    /** The latest first. */
    public List<Copy> all() {
        return files().sorted(comparing(Numbered::number).reversed())
                .map(this::read)
                .toList();
    }

    public Optional<Copy> latest(String id) {
        return all().stream().filter(copy -> copy.id().equals(id)).findFirst();
    }

    /** A free name for a file that is being removed or replaced. */
    public Path placeFirst(Path variant) throws IOException {
        return place(variant, numbers().getMax() + 1);
    }

    /** A free name for a file that a rollback displaces. It comes back last, so repeated rollbacks reach every copy. */
    public Path placeLast(Path variant) throws IOException {
        return place(variant, numbers().getMin() - 1);
    }

    private Path place(Path variant, int number) throws IOException {
        return Files.createDirectories(folder()).resolve(variant.getFileName() + "." + number);
    }

    private IntSummaryStatistics numbers() {
        return Stream.concat(Stream.of(0), files().map(Numbered::number))
                .mapToInt(Integer::intValue)
                .summaryStatistics();
    }

    private Stream<Numbered> files() {
        return Folders.list(folder(), "").stream().flatMap(file -> {
            Matcher name = NUMBERED.matcher(String.valueOf(file.getFileName()));
            return name.matches()
                    ? Stream.of(new Numbered(file, name.group(1), Integer.parseInt(name.group(2))))
                    : Stream.empty();
        });
    }

    /** A file that cannot be read is identified by its file name. */
    private Copy read(Numbered kept) {
        Path original = home.variants().resolve(kept.originalName());
        try {
            String text = TextFile.read(kept.file(), VariantFile.MOST_BYTES).text();
            VariantFile variant = VariantFile.read(new TextFile(kept.originalName(), text));
            return new Copy(variant.id(), variant.name().asText(), kept.file(), original);
        } catch (Refusal broken) {
            String stem = VariantFile.stemOf(kept.originalName());
            return new Copy(Typed.keyword(stem), Text.verbatim(stem), kept.file(), original);
        }
    }

    private Path folder() {
        return home.variants().resolve("previous");
    }
}
