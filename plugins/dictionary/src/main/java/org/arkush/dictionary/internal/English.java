package org.arkush.dictionary.internal;

import org.arkush.api.Typed;
import org.arkush.api.grid.Grid;
import org.arkush.dictionary.Language;
import org.pf4j.Extension;

/** The nouns of WordNet. */
@Extension
public final class English extends Language {
    public English() {
        super("en", Grid.LATIN);
    }

    @Override
    protected String withoutLookalikes(String word) {
        return Typed.inLatin(word);
    }
}
