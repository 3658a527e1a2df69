package org.arkush.core.storage;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.arkush.engine.fairness.Fairness;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.words.Phrase;

/**
 * One version of an entry in the gallery, without its file.
 *
 * @param note why it was removed, if it was
 * @param plays how many matches were started from any version
 * @param listedAt when it came into its state
 */
public record GalleryEntry(
        VersionKey key,
        String owner,
        Label label,
        State state,
        String note,
        Check check,
        Optional<Fairness.Verdict> verdict,
        int plays,
        Instant listedAt) {

    /**
     * Which version of which entry this is.
     *
     * @param secret random, so that a decision cannot fall on another version than the one that was looked at
     */
    public record VersionKey(String id, int version, String secret) {
        /** No id holds this. */
        public static final char SEPARATOR = '_';

        /** Names this very version, wherever an entry's id is taken. */
        public String versionId() {
            return id + SEPARATOR + secret;
        }
    }

    /**
     * What a list says of a file.
     *
     * @param game the one that a variant changes, and empty for Java
     * @param plugin the one that a Java file makes, and empty for a variant
     */
    public record Label(
            Phrase name, Phrase about, String author, List<String> basedOn, String game, Optional<PluginId> plugin) {}

    /** A version is removed when a moderator declines it or takes it down. */
    public enum State {
        WAITING,
        APPROVED,
        REMOVED
    }

    /** How far the check of a Java file has come. A variant has none. */
    public enum Check {
        NONE,
        RUNNING,
        PASSED,
        FAILED
    }

    public String id() {
        return key.id();
    }

    public boolean isApproved() {
        return state == State.APPROVED;
    }

    public boolean isCode() {
        return label.plugin().isPresent();
    }
}
