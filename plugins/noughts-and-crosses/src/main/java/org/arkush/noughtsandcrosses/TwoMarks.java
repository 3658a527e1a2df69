package org.arkush.noughtsandcrosses;

import org.arkush.api.open.OpenGames;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.pf4j.Extension;

/** After the very first mark, each turn has two. */
@Extension
public final class TwoMarks implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("two-marks", "five-in-a-row");
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(OpenGames.MOVES_IN_TURN, (match, marks, table) -> match.turn() == 1 ? marks : marks + 1);
    }
}
