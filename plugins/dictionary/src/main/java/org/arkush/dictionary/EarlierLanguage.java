package org.arkush.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/**
 * A language as it was for matches that began before 1.2.0. The list of fit words adds no nouns, and the other lists
 * are read without tidying. Those matches therefore deal, accept and query the same words as before.
 */
final class EarlierLanguage extends Language {
    private final Language current;

    EarlierLanguage(String code, Language current) {
        super(code, current.alphabet());
        this.current = current;
    }

    @Override
    protected String withoutLookalikes(String word) {
        return current.withoutLookalikes(word);
    }

    @Override
    protected String asListed(String letters) {
        return current.asListed(letters);
    }

    @Override
    Nouns readNouns() {
        return new Nouns(asWritten(NOUNS), asWritten(EVERYDAY), current.words(FIT), this::asListed);
    }

    private List<String> asWritten(String list) {
        return wordsIn(current.file(list)
                .bytes()
                .map(bytes -> new String(bytes, UTF_8))
                .orElseGet(() -> current.text(list))
                .lines());
    }
}
