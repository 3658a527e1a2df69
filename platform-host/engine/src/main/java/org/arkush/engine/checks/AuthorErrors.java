package org.arkush.engine.checks;

import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.engine.plugins.PluginFault;

/** Tells an author what went wrong and where, which is more than a player is told. */
final class AuthorErrors {
    private AuthorErrors() {}

    static Text of(Refusal refusal) {
        return refusal instanceof PluginFault fault ? PluginFault.forTheAuthor(fault.thrown()) : refusal.reason();
    }
}
