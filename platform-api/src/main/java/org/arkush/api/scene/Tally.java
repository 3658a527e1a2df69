package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Text;

/**
 * A count kept in a panel's margin, as little bars that get crossed out.
 *
 * @param label says the same in words
 */
public record Tally(Text label, List<Bar> bars) {
    /** A row of boxes. */
    public record Bar(int length, boolean crossedOut) {}

    public Tally {
        bars = List.copyOf(bars);
    }
}
