package org.arkush.engine.formulas;

import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.options.BadValue;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Limits the steps that formulas take while a set-up is checked. A formula that is quick once may be asked about every
 * place of every piece. Steps are counted, and not time, so that a set-up which passed once always does.
 */
final class CheckBudget {
    private static final Logger LOG = LoggerFactory.getLogger(CheckBudget.class);

    /** This is less than a second of work. */
    private static final long MOST_STEPS = 15_000_000;

    private boolean checking;
    private long steps;
    private @Nullable BadValue overspent;

    /** Runs the check under the limit. Call it before the set-up is shared with any other thread. */
    void limit(Runnable check) {
        checking = true;
        try {
            check.run();
        } catch (Refusal refusal) {
            // The game may have caught the formula's refusal, and blamed something else.
            if (overspent == null) {
                throw refusal;
            }
        }
        checking = false;
        if (overspent != null) {
            LOG.info("A set-up is refused, since {} takes over {} steps in it", overspent.key(), MOST_STEPS);
            throw overspent;
        }
    }

    void spend(String key, int more) {
        if (checking) {
            steps += more;
            if (steps > MOST_STEPS) {
                overspent = new BadValue(key, Text.of("formula.asked-too-often"));
                throw overspent;
            }
        }
    }
}
