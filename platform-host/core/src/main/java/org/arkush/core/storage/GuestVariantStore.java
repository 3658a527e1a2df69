package org.arkush.core.storage;

import java.util.Map;

/** Keeps the variant files that guests have saved. Each belongs to one visitor, and is known by its base. */
public interface GuestVariantStore {
    /** The files by their bases, oldest first. */
    Map<String, String> of(String visitor);

    /** Returns false if the visitor or the whole server has no room for it. */
    boolean add(String visitor, String base, String file, int mostOfOne, int mostOfAll);

    /** Returns false if the visitor has no such variant. */
    boolean replace(String visitor, String base, String file);

    /** Returns false if the visitor has no such variant. */
    boolean remove(String visitor, String base);
}
