package org.arkush.core.library;

import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.people.LinkSecret;
import org.arkush.core.people.Person;
import org.arkush.core.storage.GuestVariantStore;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantWriter;

/** The variants that guests keep on the server. Only its owner is told a variant's base, which cannot be guessed. */
public final class GuestVariants {
    private static final int MOST_OF_A_GUEST = 50;
    private static final int MOST_OF_ALL = 20_000;
    private static final String PREFIX = "own:";

    private final GuestVariantStore store;
    private final Libraries libraries;
    private final SecureRandom random;

    /** A variant that cannot be played just now, as when its plugin has been removed. */
    public record Unplayable(String id, Text name, Text reason) {}

    @Inject
    GuestVariants(GuestVariantStore store, Libraries libraries, SecureRandom random) {
        this.store = store;
        this.libraries = libraries;
        this.random = random;
    }

    static boolean isBase(String id) {
        return id.startsWith(PREFIX);
    }

    /** All that this person can play: the common library, with their own variants added. */
    public Library libraryOf(Person owner) {
        return libraries.with(store.of(owner.id()));
    }

    /** The base of the guest's own variant whose file has this id. */
    public static Optional<String> baseOf(String id, Library ofTheGuest) {
        return ofTheGuest.added().entrySet().stream()
                .filter(own -> own.getValue().id().equals(id))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    public static List<Unplayable> unplayableIn(Library ofTheGuest) {
        List<Unplayable> unplayable = new ArrayList<>();
        ofTheGuest.added().forEach((base, file) -> {
            try {
                ofTheGuest.variant(base);
            } catch (Refusal refusal) {
                unplayable.add(new Unplayable(base, file.name().asText(), FormErrors.withoutIds(refusal.reason())));
            }
        });
        return unplayable;
    }

    /**
     * Saves a variant under a name that nothing else in the guest's library has, and returns its base.
     *
     * @param replace whether it takes the place of their variant with the same id, if they have one
     */
    @CanIgnoreReturnValue
    public String save(Person owner, Variant variant, boolean replace) {
        Library library = libraryOf(owner);
        Optional<String> replaced = baseOf(variant.id(), library).filter(base -> replace);
        Variant named = VariantNames.withFreeName(variant, library, replaced);
        if (replaced.isPresent()
                && store.replace(owner.id(), replaced.get(), VariantWriter.write(named, library.catalogue()))) {
            return replaced.get();
        }
        String id = VariantNames.freeId(
                variant.id(),
                wanted -> !library.has(wanted) && baseOf(wanted, library).isEmpty());
        return add(owner, VariantWriter.write(named.withId(id), library.catalogue()));
    }

    public void remove(Person owner, String base) {
        if (!store.remove(owner.id(), base)) {
            throw new Refusal("variant.not-yours");
        }
    }

    public boolean hasAny(Person owner) {
        return !store.of(owner.id()).isEmpty();
    }

    /** Copies the variants that {@code to} lacks. If they would not all fit, it refuses and copies none. */
    public void copy(Person from, Person to) {
        Map<String, String> present = store.of(to.id());
        Map<String, String> lacking =
                Map.copyOf(Maps.filterValues(store.of(from.id()), file -> !present.containsValue(file)));
        if (present.size() + lacking.size() > MOST_OF_A_GUEST) {
            throw new Refusal("variant.too-many-to-carry", MOST_OF_A_GUEST);
        }
        Library source = libraries.with(lacking);
        Library target = libraries.with(present);
        lacking.forEach((base, file) -> {
            Optional<Variant> clashing = Optional.ofNullable(
                            source.variantsByKey().get(base))
                    .filter(variant -> baseOf(variant.id(), target).isPresent());
            clashing.ifPresentOrElse(variant -> save(to, variant, false), () -> add(to, file));
        });
    }

    @CanIgnoreReturnValue
    private String add(Person owner, String file) {
        String base = PREFIX + LinkSecret.drawnFrom(random).text();
        if (!store.add(owner.id(), base, file, MOST_OF_A_GUEST, MOST_OF_ALL)) {
            throw store.of(owner.id()).size() < MOST_OF_A_GUEST
                    ? new Refusal("variant.server-full", MOST_OF_ALL)
                    : new Refusal("variant.too-many", MOST_OF_A_GUEST);
        }
        return base;
    }
}
