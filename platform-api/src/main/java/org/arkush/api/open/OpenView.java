package org.arkush.api.open;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Table;
import org.arkush.api.Viewer;

/**
 * What a viewer sees of a game with no secrets: all of it.
 *
 * @param open the moves that the viewer may make now, under the house rules in force
 */
public record OpenView(
        OpenMatch match, List<ListedMove> open, @Internal boolean over) {
    @Internal
    public OpenView {}

    @Internal
    public static OpenView at(OpenMatch match, Viewer viewer, Table table) {
        boolean moves = viewer.sitsAt(match.mover()) && !viewer.afterTheEnd();
        return new OpenView(match, moves ? table.ask(OpenGames.MOVES, match) : List.of(), viewer.afterTheEnd());
    }
}
