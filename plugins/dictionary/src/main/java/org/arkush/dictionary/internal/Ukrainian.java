package org.arkush.dictionary.internal;

import org.arkush.api.Typed;
import org.arkush.api.grid.Grid;
import org.arkush.dictionary.Language;
import org.pf4j.Extension;

/** The nouns of the VESUM dictionary. */
@Extension
public final class Ukrainian extends Language {
    public Ukrainian() {
        super("uk", Grid.UKRAINIAN);
    }

    @Override
    protected String withoutLookalikes(String word) {
        return Typed.inCyrillic(word);
    }

    /** The VESUM list writes Ґ as Г, and so do many people. */
    @Override
    protected String asListed(String letters) {
        return letters.replace('Ґ', 'Г');
    }
}
