package org.arkush.noughtsandcrosses;

import org.arkush.api.Text;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.fiveinarow.FiveInARow;
import org.pf4j.Extension;

/** A longer line does not win. */
@Extension
public final class ExactLine implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("exact-line", "five-in-a-row");
    }

    @Override
    public void amend(Amendments rules, Options options) {
        int line = options.get(FiveInARow.LINE);
        rules.adjust(FiveInARow.LONG_ENOUGH, (marks, wins, terms) -> wins && marks <= line);
        rules.reword("outcome", usual -> Text.of("exact-line.outcome", line));
    }
}
