package org.arkush.core.gallery;

import jakarta.inject.Inject;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.core.community.Community;
import org.arkush.core.gallery.Gallery.Reader;
import org.arkush.core.people.Person;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.Label;
import org.arkush.core.storage.GalleryStore;
import org.arkush.core.storage.GalleryStore.Offer;
import org.arkush.engine.plugins.PluginId;

/** What an author does: offers a file, offers a new version of it, and withdraws it. */
public final class Offers {
    private final Gallery gallery;
    private final GalleryStore store;
    private final OfferReader reader;
    private final Community community;

    /** The author or the server has as many offers as it may. */
    public static final class Full extends Refusal {
        private Full(String key, int most) {
            super(key, most);
        }
    }

    @Inject
    Offers(Gallery gallery, GalleryStore store, OfferReader reader, Community community) {
        this.gallery = gallery;
        this.store = store;
        this.reader = reader;
        this.community = community;
    }

    public GalleryEntry offer(Reader author, Submission submission, GalleryStore.Room room) {
        Person owner = author.person().operator() ? Person.OPERATOR : author.person();
        return add(author, reader.read(submission, owner.id(), Optional.empty()), room);
    }

    /** The approved version stays on show until this one is approved. One that is not approved is replaced. */
    public GalleryEntry offerVersion(Reader author, String id, Submission submission, GalleryStore.Room room) {
        GalleryEntry newest =
                store.versionsOf(own(author, id).id()).stream().findFirst().orElseThrow(Gallery.Missing::new);
        // A version is its entry's owner's, so shutting its author out would never reach their other device.
        community.requireNotBarred(Person.guest(newest.owner()));
        Offer offer = reader.read(submission, newest.owner(), Optional.of(newest));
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
}
