package org.arkush.engine.checks;

import java.util.Optional;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.engine.plugins.PluginFault;

/**
 * A check that failed.
 *
 * @param record a match that shows it; empty if the failure needs no match
 */
public record Finding(Check check, Text detail, Optional<String> record) {
    /** A plugin that threw or was stopped is filed as that, whichever check was running. */
    static Finding of(Check running, Refusal refusal, Optional<String> record) {
        Check failed = running;
        if (refusal instanceof PluginFault fault) {
            failed = fault.isOverrun() ? Check.LIMITS : Check.EXCEPTIONS;
        }
        return new Finding(failed, PluginFault.forTheAuthor(refusal), record);
    }

    Finding inMove(Move move) {
        return new Finding(check, Text.of("check.refused", move.toString(), detail), record);
    }
}
