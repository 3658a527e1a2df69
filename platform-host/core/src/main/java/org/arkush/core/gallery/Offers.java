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
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.core.community.Community;
import org.arkush.core.gallery.Gallery.Reader;
import org.arkush.core.library.Libraries;
import org.arkush.core.people.Person;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.Label;
import org.arkush.core.storage.GalleryEntry.VersionKey;
import org.arkush.core.storage.GalleryStore;
import org.arkush.core.storage.GalleryStore.Offer;
import org.arkush.engine.plugins.PluginId;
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

/** What an author does: offers a file, offers a new version of it, and withdraws it. Java is only read as text here. */
public final class Offers {
    private static final int LONGEST_LINE = 300;
    private static final int LONGEST_AUTHOR = 40;
    private static final int LONGEST_STEM = 30;
    private static final int MOST_LANGUAGES = 6;

    private final Gallery gallery;
    private final GalleryStore store;
    private final Libraries libraries;
    private final SecureRandom random;

    /** The author or the server has as many offers as it may. */
    public static final class Full extends Refusal {
        private Full(String key, int most) {
            super(key, most);
        }
    }

    /** A variant's file or line, or a Java file. A line about it and a signature replace the file's own unless empty. */
    public record Submission(String text, String about, String author) {
        public Submission {
            about = requireAtMost(LONGEST_LINE, about, "gallery.about-too-long");
            author = requireAtMost(LONGEST_AUTHOR, author, "gallery.author-too-long");
        }

        Phrase aboutOr(Phrase own) {
            return about.isEmpty() ? own : Phrase.inEveryLanguage(about);
        }

        String authorOr(String own) {
            return author.isEmpty() ? shortened(own, LONGEST_AUTHOR) : author;
        }
    }

    @Inject
    Offers(Gallery gallery, GalleryStore store, Libraries libraries, SecureRandom random) {
        this.gallery = gallery;
        this.store = store;
        this.libraries = libraries;
        this.random = random;
    }

    public GalleryEntry offer(Reader author, Submission submission, GalleryStore.Room room) {
        Person owner = author.person().operator() ? Person.OPERATOR : author.person();
        return add(author, read(submission, owner.id(), Optional.empty()), room);
    }

    /** The approved version stays on show until this one is approved. One that is not approved is replaced. */
    public GalleryEntry offerVersion(Reader author, String id, Submission submission, GalleryStore.Room room) {
        GalleryEntry newest =
                store.versionsOf(own(author, id).id()).stream().findFirst().orElseThrow(Gallery.Missing::new);
        Offer offer = read(submission, newest.owner(), Optional.of(newest));
        requireSuccessor(offer.label(), newest);
        return add(author, offer, room);
    }

    /** Withdraws a whole entry, or by a version's id only that version, if it is not the approved one. */
    public void withdraw(Reader author, String id) {
        GalleryEntry entry = own(author, id);
        if (entry.isApproved() || entry.id().equals(Typed.keyword(id))) {
            store.erase(entry.id());
        } else {
            store.eraseVersion(entry.key());
        }
    }

    static String requireAtMost(int longest, String typed, String refusal) {
        String tidy = Typed.tidy(typed);
        if (tidy.length() > longest) {
            throw new Refusal(refusal, longest);
        }
        return tidy;
    }

    private GalleryEntry own(Reader author, String id) {
        GalleryEntry entry = gallery.find(author, id);
        if (!author.owns(entry)) {
            throw new Community.Forbidden("gallery.not-yours");
        }
        return entry;
    }

    private GalleryEntry add(Reader author, Offer offer, GalleryStore.Room room) {
        return switch (store.add(offer, room)) {
            case ADDED -> gallery.find(author, offer.key().versionId());
            case OWNER_FULL -> throw new Full("gallery.owner-full", room.entries());
            case QUEUE_FULL -> throw new Full("gallery.queue-full", room.waiting());
            case OUTDATED -> throw new Refusal("gallery.outdated");
        };
    }

    private Offer read(Submission submission, String owner, Optional<GalleryEntry> earlier) {
        TextFile file = TextFile.decode("", submission.text().getBytes(UTF_8), VariantFile.MOST_BYTES);
        return SourceSummary.isJava(file.text())
                ? readJava(file, submission, owner, earlier)
                : readVariant(VariantFile.read(VariantLine.unpack(file)), submission, owner, earlier);
    }

    private Offer readJava(TextFile file, Submission submission, String owner, Optional<GalleryEntry> earlier) {
        SourceSummary summary = SourceSummary.of(file.text());
        Label label = new Label(
                shortened(summary.name(), Variant.LONGEST_NAME),
                shortened(submission.aboutOr(summary.about()), LONGEST_LINE),
                submission.authorOr(summary.author()),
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
        Credits credits = new Credits(submission.authorOr(sent.credits().author()), creditsFor(sent, key));
        Phrase about = submission.aboutOr(sent.description());
        String text = VariantWriter.write(
                new Variant(
                        key.id(),
                        sent.proposal(),
                        about,
                        versionOf(key),
                        credits,
                        sent.look().unfeatured()),
                library.catalogue());
        // Nothing is kept that cannot be opened again.
        VariantFile.read(new TextFile("", text));
        return new Offer(
                key,
                owner,
                new Label(
                        shortened(name, Variant.LONGEST_NAME),
                        shortened(about, LONGEST_LINE),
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

    /** Followers take a new version only if it is the same plugin, with a higher number. */
    private void requireSuccessor(Label offered, GalleryEntry newest) {
        if (!offered.plugin().map(PluginId::id).equals(newest.label().plugin().map(PluginId::id))) {
            throw new Refusal("gallery.other-plugin");
        }
        Optional<PluginId> published =
                gallery.approved(newest.id()).flatMap(entry -> entry.label().plugin());
        if (published.isPresent()
                && !offered.plugin().orElseThrow().isNewerThan(published.get().version())) {
            throw new Refusal("gallery.raise-version", published.get().version());
        }
    }

    static String versionOf(VersionKey variant) {
        return variant.version() + ".0.0";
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
