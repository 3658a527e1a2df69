package org.arkush.api.scene;

import org.arkush.api.Text;

/** A piece of paper in a scene. */
public sealed interface Panel permits GridPanel, SheetPanel, ListPanel {
    /** The same for every viewer, so that prompts and house rules can name the panel. */
    String id();

    Text title();
}
