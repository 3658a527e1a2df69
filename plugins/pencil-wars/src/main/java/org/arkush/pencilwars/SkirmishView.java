package org.arkush.pencilwars;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Viewer;
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.Placed;

/**
 * All that one viewer may know of a match.
 *
 * @param earlier where the viewer's own last attacks were drawn and where they landed, for correcting its aim
 * @param lastAttacks each side's attacks in its latest fold, which everybody has seen
 * @param shelters the visible landmarks that heal
 */
public record SkirmishView(
        Viewer viewer,
        Skirmish skirmish,
        List<Hand.Mark> earlier,
        @Internal List<Attack.Landed> lastAttacks,
        @Internal List<Placed> shelters) {
    @Internal
    public SkirmishView {}
}
