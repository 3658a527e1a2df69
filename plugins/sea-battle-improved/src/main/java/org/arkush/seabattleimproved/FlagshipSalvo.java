package org.arkush.seabattleimproved;

import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Ship;
import org.pf4j.Extension;

/** A turn has as many shots as the shooter's largest ship afloat has cells. */
@Extension
public final class FlagshipSalvo implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("flagship-salvo", SeaBattle.ID).forAnySeats();
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.replace(SeaBattle.SHOTS_IN_TURN, (turn, table) -> {
            int largest = 1;
            for (Ship ship : turn.ownShipsAfloat()) {
                largest = Math.max(largest, ship.size());
            }
            return largest;
        });
        rules.replace(SeaBattle.EARNS_ANOTHER, (shot, table) -> false);
    }
}
