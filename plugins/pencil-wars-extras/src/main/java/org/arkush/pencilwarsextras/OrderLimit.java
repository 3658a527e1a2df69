package org.arkush.pencilwarsextras;

import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.pencilwars.PencilWars;
import org.pf4j.Extension;

/** Limits the number of moves and of attacks in a turn. */
@Extension
public final class OrderLimit implements HouseRule {
    private static final Option<Integer> MOVES = Option.range("moves", 0, 20).orElse(2);
    private static final Option<Integer> ATTACKS =
            Option.range("attacks", 1, 20).orElse(2);

    @Override
    public RuleInfo info() {
        return RuleInfo.of("order-limit", PencilWars.ID).withEachSeatsOwn(MOVES, ATTACKS);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(PencilWars.MOVES_IN_TURN, (seat, most, table) -> Math.min(most, options.get(MOVES, seat)));
        rules.adjust(PencilWars.ATTACKS_IN_TURN, (seat, most, table) -> Math.min(most, options.get(ATTACKS, seat)));
    }
}
