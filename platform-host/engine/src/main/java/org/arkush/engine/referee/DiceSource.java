package org.arkush.engine.referee;

import java.util.Optional;
import org.arkush.api.Audience;
import org.arkush.api.Dice;

/** Where a match's dice come from. A match takes them from its seed; a search and the checks bring their own. */
public interface DiceSource {
    /**
     * One use of dice.
     *
     * @param purpose the host's occasion and the plugin's purpose, such as {@code move/deal}
     * @param seat the mover's number, or 0
     * @param seenBy who may see what comes of it, if the plugin says
     */
    record Roll(String purpose, int seat, int moveCount, Optional<Audience> seenBy) {}

    Dice dice(Roll roll);

    static DiceSource of(Seed seed) {
        return roll -> seed.dice(roll.purpose(), roll.seat(), roll.moveCount());
    }
}
