package org.arkush.engine.variants;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;

/**
 * Who made a variant, and whose work it was made from.
 *
 * @param author empty if it is not signed
 * @param basedOn each a name with its author in brackets, the nearest first. Only the first ten are kept
 */
public record Credits(String author, List<String> basedOn) {
    public static final Credits NONE = new Credits("", List.of());

    static final String BASED_ON = "based-on";

    private static final int MOST = 10;
    private static final int LONGEST = 2 * Variant.LONGEST_NAME + " ()".length();

    public Credits {
        basedOn = basedOn.stream()
                .map(Typed::tidy)
                .filter(credit -> !credit.isEmpty())
                .distinct()
                .limit(MOST)
                .toList();
        if (basedOn.stream().anyMatch(credit -> credit.length() > LONGEST)) {
            throw new Refusal("variant.too-long", BASED_ON, LONGEST);
        }
    }

    /** How a work is named among the credits of another. One that is not signed is not named. */
    public static Optional<String> of(Phrase name, String author) {
        return author.isEmpty() ? Optional.empty() : Optional.of(name.in(Language.EN) + " (" + author + ")");
    }

    /** What a variant is based on, if it is made from the work with these credits and this name. */
    public List<String> passedOn(Phrase name) {
        return Immutables.joined(of(name, author).stream().toList(), basedOn);
    }

    public Credits and(List<String> more) {
        return new Credits(author, Immutables.joined(basedOn, more));
    }
}
