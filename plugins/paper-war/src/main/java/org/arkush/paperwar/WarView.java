package org.arkush.paperwar;

import org.arkush.api.Internal;
import org.arkush.api.Viewer;

/**
 * All that one viewer may know of a war.
 *
 * @param dotSize the size of this turn's shots
 */
public record WarView(Viewer viewer, War war, double dotSize) {
    @Internal
    public WarView {}
}
