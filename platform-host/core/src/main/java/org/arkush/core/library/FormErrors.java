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

/** Rewords a refusal for whoever picks from a form, and so has never seen an id or a key. */
public final class FormErrors {
    private static final Set<String> ABOUT_IDS =
            Set.of("setup.unknown-game", "setup.unknown-rule", "setup.unknown-option");

    private FormErrors() {}

    /** Checks a proposal, and tells a bad value by its field's name. */
    public static Setup check(Proposal proposal, Catalogue catalogue) {
        try {
            return Setup.of(proposal, catalogue);
        } catch (BadValue bad) {
            throw new Refusal(of(bad, proposal, catalogue));
        }
    }

    /** The same text, less any list of all the games, rules or options that there are. */
    public static Text withoutIds(Text text) {
        return Spelling.beforeItsList(text)
                .filter(cause -> ABOUT_IDS.contains(cause.key()))
                .orElseGet(() -> new Text(
                        text.key(),
                        text.arguments().stream()
                                .map(part -> part instanceof Text inner ? withoutIds(inner) : part)
                                .toList()));
    }

    /** By its field's name, unless it has none. */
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
