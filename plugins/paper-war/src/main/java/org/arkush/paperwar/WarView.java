package org.arkush.paperwar;

import org.arkush.api.Internal;
import org.arkush.api.Viewer;

/** All that one viewer may know of a war. */
public record WarView(Viewer viewer, War war) {
    @Internal
    public WarView {}
}
