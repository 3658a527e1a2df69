package org.arkush.core.gallery;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.community.Community;
import org.arkush.core.gallery.Gallery.Reader;
import org.arkush.core.people.Role;
import org.arkush.core.storage.CommunityStore.Member;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.State;
import org.arkush.core.storage.GalleryQuery;
import org.arkush.core.storage.GalleryQuery.Shelf;
import org.arkush.core.storage.GalleryStore;
import org.arkush.engine.words.Language;

/** What moderators decide about entries, and the reports that ask them to. Java is for the operator alone to let in. */
public final class Moderation {
    private static final int LONGEST_REASON = 300;
    private static final int MOST_REPORTS = 50;

    private final Gallery gallery;
    private final GalleryStore store;
    private final Community community;
    private final CodeOffers code;

    @Inject
    Moderation(Gallery gallery, GalleryStore store, Community community, CodeOffers code) {
        this.gallery = gallery;
        this.store = store;
        this.community = community;
        this.code = code;
    }

    /**
     * Approves a version. Java is installed first, unless that would stop something else from working.
     *
     * @return what it would stop, if it was left unapproved for that
     */
    public List<Text> approve(Reader by, String id, boolean despiteLosses) {
        GalleryEntry entry = toDecide(by, id, State.WAITING);
        List<Text> losses = entry.isCode() ? code.install(by.person(), entry, despiteLosses) : List.of();
        if (losses.isEmpty() && !store.approve(entry.key())) {
            throw new Gallery.Missing();
        }
        return losses;
    }

    /** Starts the check of a Java file. Its report is written in this language. */
    public void check(Reader by, String id, Language language) {
        code.check(by.person(), toDecide(by, id, State.WAITING), language);
    }

    /** Declines an offer or takes down an approved version. Its author is shown the note. */
    public void remove(Reader by, String id, String note) {
        if (!store.remove(toDecide(by, id, State.APPROVED).key(), reason(note))) {
            throw new Gallery.Missing();
        }
    }

    /** Shuts an entry's author out of the server, and declines all of theirs that waits. */
    public void barAuthor(Reader by, String id) {
        GalleryEntry entry = toDecide(by, id, State.APPROVED);
        community.assign(by.person(), new Member(entry.owner(), entry.label().author(), Role.BARRED));
        store.declineAllOf(entry.owner());
    }

    public void report(Reader by, String id, String reason) {
        GalleryEntry entry = gallery.find(by, id);
        if (!entry.isApproved()) {
            throw new Refusal("gallery.not-approved");
        }
        store.report(entry.id(), by.person().id(), reason(reason), MOST_REPORTS);
    }

    public void dismissReports(Reader by, String id) {
        store.dismissReports(toDecide(by, id, State.APPROVED).id());
    }

    /** The reasons that were given, by entry. Only a moderator is told any. */
    public Map<String, List<String>> reportsOn(List<GalleryEntry> entries, Reader reader) {
        return reader.moderates() ? store.reportsOn(Lists.transform(entries, GalleryEntry::id)) : Map.of();
    }

    public int count(Reader by, Shelf shelf) {
        community.requireModerator(by.person());
        return store.count(GalleryQuery.of(shelf));
    }

    private GalleryEntry toDecide(Reader by, String id, State preferred) {
        community.requireModerator(by.person());
        return gallery.find(by, id, preferred);
    }

    private static String reason(String typed) {
        return Submission.requireAtMost(LONGEST_REASON, typed, "gallery.reason-too-long");
    }
}
