package org.arkush.engine.checks;

import java.util.Locale;
import org.arkush.api.Text;

/** One of the things that {@code arkush check} verifies. */
public enum Check {
    TRANSLATIONS,
    DEPENDENCIES,
    EXTENSIONS,
    SETUP,
    LIMITS,
    EXCEPTIONS,
    PROMPTS,
    ENDS,
    DETERMINISTIC,
    REPLAYS,
    IMMUTABLE,
    REFUSALS,
    SECRETS,
    TRUTH,
    HEAD_STARTS,
    FORMULAS,
    PICTURES,
    BOTS,
    LEVELS,
    COMBINATIONS;

    public Text claim() {
        return Text.of(key());
    }

    /** Tells the author how to fix a failure. */
    public Text advice() {
        return Text.of(key() + ".advice");
    }

    private String key() {
        return "check." + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
