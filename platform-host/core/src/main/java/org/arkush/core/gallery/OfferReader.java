package org.arkush.core.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Typed;
import org.arkush.core.library.Libraries;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.Label;
import org.arkush.core.storage.GalleryEntry.VersionKey;
import org.arkush.core.storage.GalleryStore;
import org.arkush.core.storage.GalleryStore.Offer;
import org.arkush.engine.sources.SourceSummary;
import org.arkush.engine.variants.Credits;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.variants.VariantWriter;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.TextFile;

/** Turns what an author sent into what the gallery keeps. Java is only read as text here. */
record OfferReader(Gallery gallery, GalleryStore store, Libraries libraries, SecureRandom random) {
    private static final int LONGEST_STEM = 30;
    private static final int MOST_LANGUAGES = 6;

    @Inject
    OfferReader {}

    static String versionOf(VersionKey variant) {
        return variant.version() + ".0.0";
    }

    /** The offer is of the version after {@code earlier}, or else of a new entry. */
    Offer read(Submission submission, String owner, Optional<GalleryEntry> earlier) {
        TextFile file = fileOf(submission.text());
        return SourceSummary.isJava(file.text())
                ? readJava(file, submission, owner, earlier)
                : readVariant(VariantFile.read(VariantLine.unpack(file)), submission, owner, earlier);
    }

    private static TextFile fileOf(String text) {
        return TextFile.decode("", text.getBytes(UTF_8), VariantFile.MOST_BYTES);
    }

    private Offer readJava(TextFile file, Submission submission, String owner, Optional<GalleryEntry> earlier) {
        SourceSummary summary = SourceSummary.of(file.text());
        Label label = new Label(
                shortened(summary.name(), Variant.LONGEST_NAME),
                shortened(aboutOf(submission, summary.about()), Submission.LONGEST_LINE),
                authorOf(submission, summary.author()),
                List.of(),
                "",
                Optional.of(summary.plugin()));
        return new Offer(keyAfter(earlier, summary.plugin().id(), "plugin"), owner, label, file.text());
    }

    /** The file is written anew: it stands on its game alone, and has the entry's id and version for followers. */
    private Offer readVariant(VariantFile file, Submission submission, String owner, Optional<GalleryEntry> earlier) {
        Library library = libraries.knowing(file.base());
        Variant sent = library.resolve(file);
        Phrase name = sent.proposal().title();
        String game = sent.proposal().game();
        VersionKey key = keyAfter(earlier, Variant.idFrom(name.in(Language.EN)), game);
        Credits credits = new Credits(authorOf(submission, sent.credits().author()), creditsFor(sent, key));
        Phrase about = aboutOf(submission, sent.description());
        String text = VariantWriter.write(
                new Variant(
                        key.id(),
                        sent.proposal(),
                        about,
                        versionOf(key),
                        credits,
                        sent.look().unfeatured()),
                library.catalogue());
        // Nothing is kept that a follower cannot open, and writing may have made it longer.
        VariantFile.read(fileOf(text));
        return new Offer(
                key,
                owner,
                new Label(
                        shortened(name, Variant.LONGEST_NAME),
                        shortened(about, Submission.LONGEST_LINE),
                        credits.author(),
                        credits.basedOn(),
                        game,
                        Optional.empty()),
                text);
    }

    /** A file that still has another entry's id was made from that entry. A new version does not credit its own entry. */
    private List<String> creditsFor(Variant sent, VersionKey key) {
        List<String> credits = gallery.approved(sent.id())
                .map(original ->
                        Immutables.joined(creditsOf(original), sent.credits().basedOn()))
                .orElse(sent.credits().basedOn());
        List<String> itself = store.versionsOf(key.id()).stream()
                .flatMap(version ->
                        Credits.of(version.label().name(), version.label().author()).stream())
                .toList();
        return Immutables.only(credits, credit -> !itself.contains(credit));
    }

    private static List<String> creditsOf(GalleryEntry original) {
        Label label = original.label();
        return new Credits(label.author(), label.basedOn()).passedOn(label.name());
    }

    private static Phrase aboutOf(Submission submission, Phrase own) {
        return submission.about().isEmpty() ? own : Phrase.inEveryLanguage(submission.about());
    }

    private static String authorOf(Submission submission, String own) {
        return submission.author().isEmpty() ? shortened(own, Submission.LONGEST_AUTHOR) : submission.author();
    }

    /** A new entry's id ends at random, so that it takes the place of no variant that a follower has. */
    private VersionKey keyAfter(Optional<GalleryEntry> earlier, String name, String otherwise) {
        String stem = Stream.of(name, otherwise)
                .filter(words -> words.matches("[a-z0-9-]+"))
                .findFirst()
                .orElse("variant");
        return new VersionKey(
                earlier.map(GalleryEntry::id)
                        .orElseGet(() -> Ascii.truncate(stem, LONGEST_STEM, "") + "-" + randomHex(4)),
                earlier.map(entry -> entry.key().version() + 1).orElse(1),
                randomHex(8));
    }

    private String randomHex(int bytes) {
        byte[] bits = new byte[bytes];
        random.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }

    /** A list shows a line in a few languages. The file keeps all the rest. */
    private static Phrase shortened(Phrase phrase, int longest) {
        List<Language> kept = Stream.concat(Language.BUILT_IN.stream(), phrase.byLanguage().keySet().stream())
                .filter(phrase.byLanguage()::containsKey)
                .distinct()
                .limit(MOST_LANGUAGES)
                .toList();
        return new Phrase(Maps.toMap(kept, language -> shortened(phrase.in(language), longest)));
    }

    /** Tidying drops the half of an emoji that the cut may leave. */
    private static String shortened(String words, int longest) {
        return Typed.tidy(Ascii.truncate(words, longest, "…"));
    }
}
