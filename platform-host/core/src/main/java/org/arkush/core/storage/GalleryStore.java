package org.arkush.core.storage;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.core.storage.GalleryEntry.Label;
import org.arkush.core.storage.GalleryEntry.VersionKey;
import org.arkush.engine.fairness.Fairness;

/** Keeps the gallery. A change to a version that is gone does nothing, and says so where that matters. */
public interface GalleryStore {
    /** A version that is to wait for approval. */
    record Offer(VersionKey key, String owner, Label label, String text) {}

    /** The most entries that one owner may have, and the most versions that may wait in all. */
    record Room(int entries, int waiting) {
        public static final Room UNLIMITED = new Room(Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /** What came of an offer. It is outdated if its entry has changed since its number was chosen. */
    enum Admission {
        ADDED,
        OWNER_FULL,
        QUEUE_FULL,
        OUTDATED
    }

    /** A version's file, and the report of its check if it has had one. */
    record Source(String text, String report) {}

    /** An approved version, with the checksum of the file that others download. */
    record Published(VersionKey key, Label label, String sha256) {}

    /** The versions that are kept, the newest first. */
    List<GalleryEntry> versionsOf(String id);

    List<GalleryEntry> list(GalleryQuery query, int most);

    int count(GalleryQuery query);

    List<Published> published();

    /** It changes with what is published, and is far quicker to read. */
    String edition();

    /** The id of the entry whose approved version makes this plugin. */
    Optional<String> publisherOf(String plugin);

    Optional<Source> source(VersionKey key);

    Optional<byte[]> jar(VersionKey key);

    /** Adds a version in place of any that is not approved. */
    Admission add(Offer offer, Room room);

    /** Approves a version, and drops the earlier ones. Returns false if it is gone. */
    boolean approve(VersionKey key);

    /** Declines or takes down a version. Returns false if it is gone. */
    boolean remove(VersionKey key, String note);

    /** Declines every version of this owner's that waits. */
    void declineAllOf(String owner);

    /** Erases a version, unless it is approved. */
    void eraseVersion(VersionKey key);

    void erase(String id);

    void countPlay(String id);

    void saveVerdict(VersionKey key, Fairness.Verdict verdict);

    /** Marks a version as being checked until then. Returns false if it is gone, approved or being checked. */
    boolean beginCheck(VersionKey key, Instant until);

    /** The check has passed if there is a jar. */
    void endCheck(VersionKey key, String report, Optional<byte[]> jar);

    /** Keeps one reason for each visitor, and drops a new visitor's if the entry has this many. */
    void report(String id, String visitor, String reason, int most);

    /** The reasons by entry, the oldest first. */
    Map<String, List<String>> reportsOn(Collection<String> ids);

    void dismissReports(String id);

    /** The other owners that a visitor may act for. */
    List<String> ownersBehind(String visitor);

    void letActFor(String visitor, List<String> owners);
}
