package org.arkush.core.storage;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Which of the gallery's entries are wanted, and in what order.
 *
 * @param owners empty for anybody's
 * @param terms an entry must answer to all of them
 * @param after where the page before this one ended
 */
public record GalleryQuery(Shelf shelf, List<String> owners, List<Term> terms, Order order, Optional<Place> after) {
    /** A kind of version. */
    public enum Shelf {
        APPROVED,
        WAITING,
        /** Those that wait and whose entry has no approved version. */
        NEWCOMERS,
        REPORTED,
        REMOVED,
        /** Every version, of the owners that are named. */
        OWN
    }

    /** The newest or the most played come first. */
    public enum Order {
        NEW,
        PLAYED
    }

    /** An entry answers to this if it holds the word, which is in lower case, or if it changes one of the games. */
    public record Term(String word, Set<String> games) {}

    /** A place in either order. A page that begins at one costs the same however far down it is. */
    public record Place(long plays, long millis, String id) {
        public static Place of(GalleryEntry entry) {
            return new Place(entry.plays(), entry.listedAt().toEpochMilli(), entry.id());
        }
    }

    public static GalleryQuery of(Shelf shelf) {
        return new GalleryQuery(shelf, List.of(), List.of(), Order.NEW, Optional.empty());
    }

    public GalleryQuery on(Shelf other, List<String> otherOwners) {
        return new GalleryQuery(other, otherOwners, terms, order, after);
    }
}
