package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Text;

/** Lines of writing, for a game that is played in words or numbers. */
public record ListPanel(String id, Text title, List<Text> lines) implements Panel {
    public ListPanel {
        lines = List.copyOf(lines);
    }

    @Internal
    @Override
    public <R> R match(Cases<R> cases) {
        return cases.list(this);
    }
}
