package org.arkush.seabattleworld;

import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.seabattle.SeaBattle;
import org.pf4j.Extension;

/** A turn has as many shots as the shooter has ships afloat. */
@Extension
public final class Salvo implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("salvo", SeaBattle.ID).forAnySeats();
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.replace(
                SeaBattle.SHOTS_IN_TURN, (turn, table) -> turn.ownShipsAfloat().size());
        rules.replace(SeaBattle.EARNS_ANOTHER, (shot, table) -> false);
    }
}
