package org.arkush.core.library;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Typed;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.Words;

/** Keeps a saved variant from having the name of another game or variant, since players tell them apart by name. */
final class VariantNames {
    private VariantNames() {}

    /**
     * Adds the first free number to a name that is taken in any language, as in "Sunday 2".
     *
     * @param replaced the id of the variant that this one replaces, whose name is therefore free
     */
    static Variant withFreeName(Variant variant, Library library, Optional<String> replaced) {
        Phrase wanted = variant.proposal().title();
        Set<String> taken = Stream.concat(Language.BUILT_IN.stream(), wanted.byLanguage().keySet().stream())
                .distinct()
                .flatMap(language ->
                        Listing.allIn(library, new Words(library.catalogue().messages(), language)).stream())
                .filter(listing -> !replaced.equals(Optional.of(listing.id())))
                .map(listing -> Typed.keyword(listing.name()))
                .collect(toSet());
        Phrase name = wanted;
        for (int number = 2; isAmong(name, taken); number++) {
            name = withSuffix(wanted, " " + number);
        }
        return new Variant(
                variant.id(),
                variant.proposal().titled(name),
                variant.description(),
                variant.version(),
                variant.credits(),
                variant.look());
    }

    /** The wanted id, or else the first free one with a number after it. */
    static String freeId(String wanted, Predicate<String> isFree) {
        String stem = Ascii.truncate(wanted, 60, "");
        return Stream.concat(
                        Stream.of(wanted),
                        IntStream.iterate(2, number -> number + 1).mapToObj(number -> stem + "-" + number))
                .filter(isFree)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isAmong(Phrase name, Set<String> taken) {
        return name.byLanguage().values().stream().map(Typed::keyword).anyMatch(taken::contains);
    }

    private static Phrase withSuffix(Phrase name, String suffix) {
        int room = Variant.LONGEST_NAME - suffix.length();
        return new Phrase(Maps.transformValues(name.byLanguage(), words -> shortened(words, room) + suffix));
    }

    /** Never cuts a character such as an emoji in half. */
    private static String shortened(String words, int room) {
        return words.length() <= room
                ? words
                : words.substring(0, Character.isLowSurrogate(words.charAt(room)) ? room - 1 : room);
    }
}
