package org.arkush.api.open;

import java.util.List;
import org.arkush.api.Internal;

/**
 * What a viewer sees of a game with no secrets: all of it.
 *
 * @param open the moves that the viewer may make now, under the house rules in force
 */
public record OpenView(
        OpenMatch match, List<ListedMove> open, @Internal boolean over) {
    @Internal
    public OpenView {}
}
