package org.arkush.core.gallery;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.core.community.Community;
import org.arkush.core.library.StoredVariants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.State;
import org.arkush.core.storage.GalleryQuery;
import org.arkush.core.storage.GalleryQuery.Shelf;
import org.arkush.core.storage.GalleryStore;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.words.Words;

/** Finds entries, and decides who sees them. It keeps nothing in memory, so all servers that share a store agree. */
public final class Gallery implements StoredVariants {
    static final String BASE_PREFIX = "gallery:";

    private static final int PAGE = 40;
    private static final int MOST_TERMS = 8;

    private final GalleryStore store;
    private final Community community;

    /** There is no such entry, or none that the reader may see. */
    public static final class Missing extends Refusal {
        Missing() {
            super("gallery.missing");
        }
    }

    /**
     * Somebody who looks at the gallery.
     *
     * @param owners those whose entries count as theirs
     */
    public record Reader(Person person, List<String> owners, boolean moderates) {
        public boolean owns(GalleryEntry entry) {
            return owners.contains(entry.owner());
        }

        boolean sees(GalleryEntry entry) {
            return entry.isApproved() || moderates || owns(entry);
        }
    }

    /** Some entries, and where the next page begins if there is one. */
    public record Page(List<GalleryEntry> entries, Optional<GalleryQuery.Place> next) {}

    @Inject
    Gallery(GalleryStore store, Community community) {
        this.store = store;
        this.community = community;
    }

    public Reader readerOf(Person person) {
        return new Reader(person, ownersOf(person), community.moderates(person));
    }

    /** Makes one person's entries another's too, as when they carry their seats to a second device. */
    public void share(Person giver, Person taker) {
        store.letActFor(taker.id(), ownersOf(giver));
    }

    public boolean hasEntriesOf(Person person) {
        return store.count(GalleryQuery.of(Shelf.OWN).on(Shelf.OWN, ownersOf(person))) > 0;
    }

    /** Splits what was typed into words. A word also finds the variants of each game whose name holds it. */
    public static List<GalleryQuery.Term> termsOf(String typed, Catalogue catalogue, Words words) {
        return Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(Typed.keyword(typed))
                .limit(MOST_TERMS)
                .map(word -> new GalleryQuery.Term(word, gamesNamed(word, catalogue, words)))
                .toList();
    }

    /**
     * A page of a shelf. Only a moderator sees other people's versions that are not approved. The approved shelf begins
     * with the newest offers that wait, as far as the reader may see them.
     */
    public Page list(Reader reader, GalleryQuery asked) {
        List<String> allowed = reader.moderates() ? List.of() : reader.owners();
        GalleryQuery query = switch (asked.shelf()) {
            case APPROVED -> asked;
            case OWN -> asked.on(Shelf.OWN, reader.owners());
            case REPORTED -> {
                community.requireModerator(reader.person());
                yield asked;
            }
            case WAITING, NEWCOMERS, REMOVED -> asked.on(asked.shelf(), allowed);
        };
        List<GalleryEntry> entries = new ArrayList<>();
        if (query.shelf() == Shelf.APPROVED && query.after().isEmpty()) {
            entries.addAll(store.list(query.on(Shelf.NEWCOMERS, allowed), PAGE));
        }
        List<GalleryEntry> found = store.list(query, PAGE + 1);
        entries.addAll(found.subList(0, Math.min(PAGE, found.size())));
        return new Page(
                entries,
                found.size() > PAGE ? Optional.of(GalleryQuery.Place.of(found.get(PAGE - 1))) : Optional.empty());
    }

    /** By a version's id, or else by an entry's, which stands for its approved version if it has one. */
    public GalleryEntry find(Reader reader, String id) {
        return find(reader, id, State.APPROVED);
    }

    /** An entry's id stands for its version in the preferred state, or else the approved one, or else the newest. */
    GalleryEntry find(Reader reader, String id, State preferred) {
        return versionsNamed(id)
                .filter(reader::sees)
                .min(comparing((GalleryEntry entry) -> entry.state() != preferred)
                        .thenComparing(entry -> !entry.isApproved()))
                .orElseThrow(Missing::new);
    }

    public GalleryStore.Source sourceOf(GalleryEntry entry) {
        return store.source(entry.key()).orElseThrow(Missing::new);
    }

    /** What starts a match of a variant. Until that is approved, only those who may see it are told its secret. */
    static String baseOf(GalleryEntry variant) {
        return BASE_PREFIX
                + (variant.isApproved() ? variant.id() : variant.key().versionId());
    }

    @Override
    public Optional<String> textOf(String base) {
        return variantAt(base).flatMap(entry -> store.source(entry.key())).map(GalleryStore.Source::text);
    }

    Optional<GalleryEntry> approved(String id) {
        return versionsNamed(id).filter(GalleryEntry::isApproved).findFirst();
    }

    Optional<GalleryEntry> variantAt(String base) {
        if (!base.startsWith(BASE_PREFIX)) {
            return Optional.empty();
        }
        String id = base.substring(BASE_PREFIX.length());
        return versionsNamed(id)
                .filter(entry -> !entry.isCode() && entry.state() != State.REMOVED)
                .filter(entry -> entry.isApproved() || entry.key().versionId().equals(id))
                .findFirst();
    }

    private Stream<GalleryEntry> versionsNamed(String typed) {
        String id = Typed.keyword(typed);
        int cut = id.indexOf(GalleryEntry.VersionKey.SEPARATOR);
        return store.versionsOf(cut < 0 ? id : id.substring(0, cut)).stream()
                .filter(entry -> cut < 0 || entry.key().versionId().equals(id));
    }

    private List<String> ownersOf(Person person) {
        return Immutables.joined(person.ids(), store.ownersBehind(person.id()));
    }

    private static Set<String> gamesNamed(String word, Catalogue catalogue, Words words) {
        return catalogue.games().values().stream()
                .filter(game -> Typed.keyword(words.say(game.name())).contains(word))
                .map(InstalledGame::id)
                .collect(toSet());
    }
}
