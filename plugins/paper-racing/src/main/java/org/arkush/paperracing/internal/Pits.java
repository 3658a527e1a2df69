package org.arkush.paperracing.internal;

import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.paperracing.PaperRacing;
import org.pf4j.Extension;

/** A house rule that limits cars to two steps a move on two stretches of the track. */
@Extension
public final class Pits implements HouseRule {
    private static final int MOST_STEPS = 2;

    @Override
    public RuleInfo info() {
        return RuleInfo.of("pits", PaperRacing.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(
                PaperRacing.SPEED_LIMIT,
                (point, limit, terms) -> isPitted(point.along()) ? Math.min(limit, MOST_STEPS) : limit);
    }

    private static boolean isPitted(int along) {
        return (along >= 30 && along < 35) || (along >= 66 && along < 71);
    }
}
