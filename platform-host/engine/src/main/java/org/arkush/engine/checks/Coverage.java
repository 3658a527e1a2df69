package org.arkush.engine.checks;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.arkush.api.Text;

/** How much the checks have looked at, and what they saw that is no failure. */
final class Coverage {
    final Set<Check> tried = EnumSet.noneOf(Check.class);
    final Set<Text> warnings = new LinkedHashSet<>();
    int matches;
    int moves;
    int secretsVaried;
    int viewsCompared;
    int pairs;

    void count(CheckedMatch run) {
        matches++;
        moves += run.played.size();
    }

    Text summary() {
        return Text.of("check.summary", matches, moves, secretsVaried, viewsCompared, pairs);
    }
}
