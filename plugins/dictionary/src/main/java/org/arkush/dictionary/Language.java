package org.arkush.dictionary;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Checkable;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.Typed;
import org.arkush.api.options.Option;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;

/**
 * A language for word games. Another plugin adds one with an extension of this class, and word games then take its code
 * for their option {@code language}. Beside that class lie its lists, with a word on each line. They are in UTF-8, or in
 * UTF-16 with a byte-order mark, and a line that begins with {@code #} is a comment.
 *
 * <ul>
 *   <li>{@code nouns-CODE.txt}: the common nouns in their dictionary forms, which people may play;
 *   <li>{@code everyday-CODE.txt}: those that a child knows, which the computer deals;
 *   <li>{@code fit-CODE.txt}, which may be left out: more nouns that somebody has read and found fit for a child.
 * </ul>
 *
 * <p>People may play a word from any of them. The computer plays, hints and shows only the everyday and the fit ones.
 *
 * <p>Saved matches rest on these words, so a released language never gains or loses one. A newer dictionary comes under a
 * new code, such as {@code uk-2}, and the old one stays.
 */
public abstract class Language implements ExtensionPoint, Checkable {
    static final String NOUNS = "nouns";
    static final String EVERYDAY = "everyday";
    static final String FIT = "fit";

    private static final Pattern APOSTROPHES = Pattern.compile("['’‘ʼʹ`´′ʻ＇]");

    private static final Pattern ALIKE_ONLY_AS_CAPITALS = Pattern.compile("[bhkmtвнкмт]");

    private final String code;
    private final String alphabet;
    private @Nullable Nouns nouns;
    private @Nullable Language earlier;

    /** The alphabet must be given in capitals. */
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
                .map(language -> terms.begunBefore("1.2.0") ? language.earlier() : language)
                .orElseThrow(() -> new Refusal(
                        "dictionary.no-language",
                        code,
                        all.stream().map(language -> language.code).toList()));
    }

    public final String alphabet() {
        return alphabet;
    }

    /** The nouns, which are loaded on first use. */
    public final synchronized Nouns nouns() {
        if (nouns == null) {
            nouns = readNouns();
        }
        return nouns;
    }

    /**
     * Converts a typed word to capitals with one kind of apostrophe. Refuses a word with a letter outside the alphabet.
     */
    public final String read(String typed) {
        String word =
                APOSTROPHES.matcher(Typed.tidy(typed).toUpperCase(Locale.ROOT)).replaceAll("’");
        // A word with no letter of this alphabet, and with a small letter that resembles none, is in another language.
        // Replacing its lookalikes would make nonsense of it.
        boolean foreign = word.length() > 1
                && word.chars().noneMatch(letter -> alphabet.indexOf(letter) >= 0)
                && ALIKE_ONLY_AS_CAPITALS.matcher(typed).find();
        String meant = foreign ? word : withoutLookalikes(word);
        strayLetterIn(meant).ifPresent(stray -> {
            throw stray.equals(" ")
                    ? new Refusal("dictionary.one-word")
                    : new Refusal("dictionary.foreign", stray, alphabet);
        });
        if (Nouns.lettersOf(meant).isEmpty()) {
            throw new Refusal("dictionary.no-letters");
        }
        return meant.replaceAll("’+", "’").replaceAll("^’|’$", "");
    }

    /** Replaces letters that count as the same, such as Ґ and Г, with one of them. The letters must be capitals. */
    public final String normalized(String letters) {
        return asListed(letters);
    }

    /** Refuses a list that is missing or unreadable, or that has a word which nobody could type. */
    @Override
    public void check() {
        for (String list : List.of(NOUNS, EVERYDAY, FIT)) {
            for (String word : words(list)) {
                strayLetterIn(word).ifPresent(stray -> {
                    throw new Refusal("dictionary.foreign-in-list", file(list).name(), word, stray);
                });
            }
        }
    }

    /** Replaces foreign capitals with those of this alphabet that look the same. */
    protected String withoutLookalikes(String word) {
        return word;
    }

    /** The form in which a word in capitals is looked up. Two spellings with the same form count as one word. */
    protected String asListed(String letters) {
        return letters;
    }

    /** The text of the list {@code nouns} or {@code everyday}. A plugin of one file can give it here. */
    protected String text(String list) {
        ListFile file = file(list);
        return file.text().orElseThrow(() -> new Refusal("dictionary.no-list", code, file.name()));
    }

    /** The text of the list {@code fit}, or nothing. A plugin of one file can give it here. */
    protected String fitText() {
        return file(FIT).text().orElse("");
    }

    Nouns readNouns() {
        List<String> fit = words(FIT);
        return new Nouns(Immutables.joined(words(NOUNS), fit), words(EVERYDAY), fit, this::asListed);
    }

    final ListFile file(String list) {
        return new ListFile(getClass(), list + "-" + code + ".txt");
    }

    /**
     * A list's words, tidied like typed words: in capitals, with one kind of apostrophe and no invisible characters.
     */
    final List<String> words(String list) {
        String text;
        try {
            text = list.equals(FIT) ? fitText() : text(list);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException e) {
            // Otherwise the game that asked for the words would be blamed.
            throw new Refusal("dictionary.unreadable", file(list).name(), e.toString());
        }
        return wordsIn(APOSTROPHES.matcher(text).replaceAll("’").lines().map(Typed::tidy));
    }

    /** Lists written for 1.1.0 mark unfit words with a trailing {@code !}, which is now ignored. */
    static List<String> wordsIn(Stream<String> lines) {
        return lines.map(line -> line.strip().toUpperCase(Locale.ROOT))
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(line -> line.endsWith("!") ? line.substring(0, line.length() - 1) : line)
                .toList();
    }

    private Optional<String> strayLetterIn(String word) {
        return Nouns.lettersOf(word)
                .codePoints()
                .filter(letter -> alphabet.indexOf(letter) < 0)
                .mapToObj(Character::toString)
                .findFirst();
    }

    private synchronized Language earlier() {
        if (earlier == null) {
            earlier = new EarlierLanguage(code, this);
        }
        return earlier;
    }
}
