package org.arkush.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.Typed;
import org.arkush.api.options.Option;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;

/**
 * A language for word games. Another plugin adds one with an extension of this class, and word games then take its code
 * for their option {@code language}. Beside that class lie two lists in UTF-8, with a word in small letters on each line:
 *
 * <ul>
 *   <li>{@code nouns-CODE.txt}: the common nouns in their dictionary forms, with {@code !} after each that is unfit for a child;
 *   <li>{@code everyday-CODE.txt}: those that a child knows, which the computer deals.
 * </ul>
 *
 * <p>Saved matches rest on these words, so a released list never gains or loses one. A newer dictionary comes under a
 * new code, such as {@code uk-2}, and the old one stays.
 */
public abstract class Language implements ExtensionPoint {
    private static final Pattern APOSTROPHES = Pattern.compile("['’‘ʼʹ`´′ʻ＇]");

    private static final Pattern ALIKE_ONLY_AS_CAPITALS = Pattern.compile("[bhkmtвнкмт]");

    private final String code;
    private final String alphabet;
    private @Nullable Nouns nouns;

    /** Takes the alphabet in capitals. */
    protected Language(String code, String alphabet) {
        this.code = code;
        this.alphabet = alphabet;
    }

    /** The option {@code language} for a word game, preset from the player's own. */
    public static Option<String> option() {
        return Option.word("language", List.of("uk", "en"), Typed::keyword)
                .orElse("uk")
                .presetFor(Option.Occasion.ENGLISH, "en");
    }

    /** The installed language with this code, or a refusal. */
    public static Language of(String code, Terms terms) {
        List<Language> all = terms.extensions(Language.class);
        return all.stream()
                .filter(language -> language.code.equals(code))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "dictionary.no-language",
                        code,
                        all.stream().map(language -> language.code).toList()));
    }

    public final String alphabet() {
        return alphabet;
    }

    /** They are read when first asked for. */
    public final synchronized Nouns nouns() {
        if (nouns == null) {
            nouns = new Nouns(lines("nouns"), lines("everyday"), this::asListed);
        }
        return nouns;
    }

    /** A word as people type it, in capitals and with one kind of apostrophe; or a refusal of what is not in the alphabet. */
    public final String read(String typed) {
        String word =
                APOSTROPHES.matcher(Typed.tidy(typed).toUpperCase(Locale.ROOT)).replaceAll("’");
        // With none of the alphabet's letters, and a small one that looks like none, it is a word of another language.
        boolean foreign = word.length() > 1
                && word.chars().noneMatch(letter -> alphabet.indexOf(letter) >= 0)
                && ALIKE_ONLY_AS_CAPITALS.matcher(typed).find();
        String meant = foreign ? word : withoutLookalikes(word);
        Nouns.lettersOf(meant)
                .codePoints()
                .filter(letter -> alphabet.indexOf(letter) < 0)
                .findFirst()
                .ifPresent(stray -> {
                    throw stray == ' '
                            ? new Refusal("dictionary.one-word")
                            : new Refusal("dictionary.foreign", Character.toString(stray), alphabet);
                });
        if (Nouns.lettersOf(meant).isEmpty()) {
            throw new Refusal("dictionary.no-letters");
        }
        return meant.replaceAll("’+", "’").replaceAll("^’|’$", "");
    }

    /** Takes capitals, and puts the alphabet's own in place of others that look the same. */
    protected String withoutLookalikes(String word) {
        return word;
    }

    /** Takes capitals. Two spellings that this makes equal are one word. */
    protected String asListed(String letters) {
        return letters;
    }

    /** The text of the list {@code nouns} or {@code everyday}. A plugin of one file can give it here. */
    protected String text(String list) {
        String name = list + "-" + code + ".txt";
        try (InputStream file = requireNonNull(getClass().getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> lines(String list) {
        return text(list)
                .toUpperCase(Locale.ROOT)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }
}
