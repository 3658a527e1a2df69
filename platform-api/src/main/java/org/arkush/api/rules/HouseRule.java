package org.arkush.api.rules;

import org.arkush.api.options.Options;
import org.pf4j.ExtensionPoint;

/**
 * A change to one game that players may switch on, alone or beside rules that its author has never seen.
 *
 * <p>The outcome never depends on the order in which rules are loaded or named: wherever two rules meet, the one whose
 * id sorts first goes first.
 */
public interface HouseRule extends ExtensionPoint {
    /** Returns the rule's id, its game and its options. */
    RuleInfo info();

    /**
     * Declares what the rule changes. It is called once for each set-up.
     *
     * @param options the rule's own options and the game's
     */
    void amend(Amendments rules, Options options);
}
