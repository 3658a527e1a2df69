package org.arkush.core.library;

import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.options.BadValue;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.ProposalResolver;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Spelling;

/** Rewords refusals for somebody who uses a form, and so has never seen an id or a key. */
public final class FormErrors {
    private static final Set<String> ABOUT_IDS =
            Set.of("setup.unknown-game", "setup.unknown-rule", "setup.unknown-option");

    private FormErrors() {}

    /** Checks a proposal. The refusal of a bad value names its field as the form does. */
    public static Setup check(Proposal proposal, Catalogue catalogue) {
        try {
            return Setup.of(proposal, catalogue);
        } catch (BadValue bad) {
            throw new Refusal(of(bad, proposal, catalogue));
        }
    }

    /** Removes from a refusal any list of the known ids of games, rules or options. */
    public static Text withoutIds(Text text) {
        return Spelling.beforeItsList(text)
                .filter(cause -> ABOUT_IDS.contains(cause.key()))
                .orElseGet(() -> new Text(
                        text.key(),
                        text.arguments().stream()
                                .map(part -> part instanceof Text inner ? withoutIds(inner) : part)
                                .toList()));
    }

    /** Names the bad value's field, if the form has one for it. */
    static Text of(BadValue bad, Proposal proposal, Catalogue catalogue) {
        try {
            return Text.of(
                    "setup.bad-field",
                    new ProposalResolver(proposal, catalogue).setting(bad.key()).name(),
                    bad.fault());
        } catch (Refusal noSuchField) {
            return bad.reason();
        }
    }
}
