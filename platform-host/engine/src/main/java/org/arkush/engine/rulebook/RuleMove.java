package org.arkush.engine.rulebook;

import java.util.List;
import java.util.function.Function;
import org.arkush.api.Seat;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.Situation;
import org.arkush.engine.plugins.InstalledRule;

/**
 * A move that a house rule brings.
 *
 * @param heldFor the seats that the match is being held for; always none if the move is an added one
 */
public record RuleMove(
        InstalledRule rule,
        String verb,
        boolean holds,
        Function<Situation, List<Seat>> heldFor,
        Amendments.Play play) {}
