package org.arkush.api.scene;

import org.arkush.api.Internal;
import org.arkush.api.Text;

/** A piece of paper in a scene. */
public sealed interface Panel permits GridPanel, SheetPanel, ListPanel {
    /** Returns an id that is the same for every viewer, so that prompts and house rules can name the panel. */
    String id();

    Text title();

    @Internal
    <R> R match(Cases<R> cases);

    /** A visitor with a method for each kind, so that the compiler finds every place that must handle a new one. */
    @Internal
    interface Cases<R> {
        R grid(GridPanel grid);

        R sheet(SheetPanel sheet);

        R list(ListPanel list);
    }
}
