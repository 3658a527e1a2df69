package org.arkush.core.library;

import java.util.Optional;

/**
 * A place that keeps variants outside the library. Each has a base such as {@code own:1234}, which serves wherever a
 * game's id does. No game's or variant's id has a colon.
 */
public interface StoredVariants {
    /** The file that a base stands for, if it is one of this place's. */
    Optional<String> textOf(String base);
}
