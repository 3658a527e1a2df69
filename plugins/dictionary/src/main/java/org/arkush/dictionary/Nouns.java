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

    /** In order, so that those which begin alike lie together. */
    private final List<String> all;

    private final List<String> everyday;
    private final Set<String> isEveryday;

    /** The everyday ones and the others that are known to be fit, in order and spelled as they should be. */
    private final List<String> fit;

    /** The few words that are written otherwise than they are looked up. */
    private final Map<String, String> spellings = new HashMap<>();

    Nouns(List<String> listed, List<String> everydayOnes, List<String> fitOnes, UnaryOperator<String> asListed) {
        this.asListed = asListed;
        this.all = Stream.concat(listed.stream(), everydayOnes.stream())
                .map(this::enter)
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

    /** Whether any begins with these letters. */
    public boolean begins(String letters) {
        String start = asListed.apply(letters);
        int place = Collections.binarySearch(all, start);
        return place >= 0 || (-place <= all.size() && all.get(-place - 1).startsWith(start));
    }

    /** Whether the computer may use it: it is known to be fit for a child, and is spelled as the dictionary has it. */
    public boolean isFit(String letters) {
        return Collections.binarySearch(fit, letters) >= 0;
    }

    public boolean isEveryday(String letters) {
        return isEveryday.contains(asListed.apply(letters));
    }

    public boolean areTheSame(String letters, String other) {
        return asListed.apply(letters).equals(asListed.apply(other));
    }

    /** As the dictionary spells it, with its apostrophes, if it is one of these. */
    public String written(String letters) {
        return has(letters) ? spellings.getOrDefault(asListed.apply(letters), asListed.apply(letters)) : letters;
    }

    /** Those that a child knows, always in the same order. */
    public List<String> everyday() {
        return everyday;
    }

    /** All that the computer may use. */
    public Stream<String> fit() {
        return fit.stream();
    }

    /** All that a person may play, as {@link Language#normalized} writes them. They are for a bot to think of, not to say. */
    public Stream<String> all() {
        return all.stream();
    }

    private String enter(String written) {
        String word = asListed.apply(lettersOf(written));
        if (!written.equals(word)) {
            spellings.put(word, written);
        }
        return word;
    }
}
