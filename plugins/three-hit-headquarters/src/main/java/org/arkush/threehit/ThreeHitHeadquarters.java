package org.arkush.threehit;

import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.paperwar.PaperWar;
import org.pf4j.Extension;

/** The headquarters stands until several dots have touched it. */
@Extension
public final class ThreeHitHeadquarters implements HouseRule {
    private static final Option<Integer> HITS = Option.range("hits", 1, 9).orElse(3);

    @Override
    public RuleInfo info() {
        return RuleInfo.of("three-hit-headquarters", PaperWar.ID, HITS);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.replace(PaperWar.HITS_TO_DESTROY.about(PaperWar.HEADQUARTERS), unit -> options.get(HITS));
    }
}
