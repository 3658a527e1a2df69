package org.arkush.pencilwarsextras;

import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.pencilwars.PencilWars;
import org.pf4j.Extension;

/** Both seats give their orders unseen, and one fold lands them all. */
@Extension
public final class Simultaneous implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("simultaneous", PencilWars.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.replace(PencilWars.GIVE_ORDERS, (next, table) -> table.seats());
        rules.replace(PencilWars.ORDERS_UNSEEN, seat -> true);
        rules.replace(PencilWars.OPENING_ATTACKS, seat -> PencilWars.UNLIMITED);
    }
}
