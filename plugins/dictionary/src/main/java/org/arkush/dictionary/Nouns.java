package org.arkush.dictionary;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A language's common nouns. A word is given by its letters: capitals, with no apostrophe. */
public final class Nouns {
    private final UnaryOperator<String> asListed;

    /** Sorted, for binary search by word or by prefix. */
    private final List<String> all;

    private final List<String> everyday;
    private final Set<String> isEveryday;

    /** The words that are fit for a child, including the everyday ones. Sorted, and spelled as in the dictionary. */
    private final List<String> fit;

    /** The dictionary spelling of each word that differs from its lookup form. */
    private final Map<String, String> spellings = new HashMap<>();

    Nouns(List<String> listed, List<String> everydayOnes, List<String> fitOnes, UnaryOperator<String> asListed) {
        this.asListed = asListed;
        this.all = Stream.concat(listed.stream(), everydayOnes.stream())
                .map(this::register)
                .sorted()
                .distinct()
                .toList();
        this.everyday = everydayOnes.stream().map(Nouns::lettersOf).toList();
        this.isEveryday = everyday.stream().map(asListed).collect(toSet());
        this.fit = Stream.concat(everydayOnes.stream(), fitOnes.stream())
                .map(Nouns::lettersOf)
                .filter(this::has)
                .map(word -> lettersOf(written(word)))
                .sorted()
                .distinct()
                .toList();
    }

    /** A written word without its apostrophes. */
    public static String lettersOf(String written) {
        return written.replace("’", "");
    }

    public boolean has(String letters) {
        return Collections.binarySearch(all, asListed.apply(letters)) >= 0;
    }

    /** Whether any noun begins with these letters. */
    public boolean begins(String letters) {
        String start = asListed.apply(letters);
        int place = Collections.binarySearch(all, start);
        return place >= 0 || (-place <= all.size() && all.get(-place - 1).startsWith(start));
    }

    /**
     * Whether the computer may use this word: it is known to be fit for a child, and is spelled as in the dictionary.
     */
    public boolean isFit(String letters) {
        return Collections.binarySearch(fit, letters) >= 0;
    }

    public boolean isEveryday(String letters) {
        return isEveryday.contains(asListed.apply(letters));
    }

    public boolean areTheSame(String letters, String other) {
        return asListed.apply(letters).equals(asListed.apply(other));
    }

    /** The dictionary's spelling, with apostrophes. An unknown word is returned unchanged. */
    public String written(String letters) {
        return has(letters) ? spellings.getOrDefault(asListed.apply(letters), asListed.apply(letters)) : letters;
    }

    /** The nouns that a child knows, always in the same order. */
    public List<String> everyday() {
        return everyday;
    }

    /** The nouns that the computer may use. */
    public Stream<String> fit() {
        return fit.stream();
    }

    /**
     * Every noun that a person may play, as {@link Language#normalized} writes it. A bot may use them to predict its
     * opponent, but should play only {@link #fit} ones.
     */
    public Stream<String> all() {
        return all.stream();
    }

    private String register(String written) {
        String word = asListed.apply(lettersOf(written));
        if (!written.equals(word)) {
            spellings.put(word, written);
        }
        return word;
    }
}
