package org.arkush.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Typed;
import org.arkush.api.options.Option;

/**
 * Any language, whether or not there are texts in it.
 *
 * @param code a language tag in small letters, such as {@code pl}, {@code pt-br} or {@code sr-latn}
 */
public record Language(String code) implements Comparable<Language> {
    /** A regular expression for a language, perhaps with its script and its region. */
    public static final String CODE = "[a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|[0-9]{3}))?";

    /** Texts are written in it first, and it stands in for a missing translation. */
    public static final Language EN = new Language("en");

    /** Those that the host has its own texts in. A language pack brings any other. */
    public static final List<Language> BUILT_IN = listedIn("/org/arkush/engine/languages.txt");

    private static final Pattern TAG = Pattern.compile("([a-z]+)(.*)");
    private static final Pattern WHOLE_CODE = Pattern.compile(CODE);

    /** Reads {@code pl}, {@code pt-BR} or {@code pt_BR}. */
    public static Optional<Language> of(String typed) {
        String code = Typed.keyword(typed).replace('_', '-');
        Matcher tag = TAG.matcher(code);
        return WHOLE_CODE.matcher(code).matches() && tag.matches()
                ? Optional.of(new Language(usualSpelling(tag.group(1)) + tag.group(2)))
                : Optional.empty();
    }

    /** Also reads a system's setting, such as {@code uk_UA.UTF-8} or {@code uk:en}. */
    public static Optional<Language> ofLocale(String setting) {
        return of(setting.split("[.:@]", 2)[0]);
    }

    /** What suits the first of the wanted languages that anything offered suits. */
    public static Optional<Language> firstAmong(List<Language> wanted, Collection<Language> offered) {
        return wanted.stream()
                .flatMap(each -> each.nearestAmong(offered).stream())
                .findFirst();
    }

    /** Itself and then the more general ones: {@code pt-br}, {@code pt}. */
    public Stream<Language> andWider() {
        int cut = code.lastIndexOf('-');
        return cut < 0
                ? Stream.of(this)
                : Stream.concat(Stream.of(this), new Language(code.substring(0, cut)).andWider());
    }

    /** The one of these that its readers read best: itself, a more general one, or that of another region. */
    public Optional<Language> nearestAmong(Collection<Language> offered) {
        Stream<Language> kin =
                andWider().flatMap(wider -> offered.stream().filter(other -> other.code.startsWith(wider.code + "-")));
        return Stream.concat(andWider().filter(offered::contains), kin).findFirst();
    }

    /** The name of its file of messages, as translation tools spell it: {@code messages_pt_BR.properties}. */
    public String fileName(String stem) {
        return stem + "_" + locale().toLanguageTag().replace('-', '_') + ".properties";
    }

    public Locale locale() {
        return Locale.forLanguageTag(code);
    }

    /** Options have presets for Cyrillic and for Latin letters, and a pack's language starts with the latter. */
    public Option.Occasion occasion() {
        return code.equals("uk") ? Option.Occasion.UKRAINIAN : Option.Occasion.ENGLISH;
    }

    @Override
    public int compareTo(Language other) {
        return code.compareTo(other.code);
    }

    @Override
    public String toString() {
        return code;
    }

    /** People write {@code pol} for {@code pl}, and Ukraine's code for its language. */
    private static String usualSpelling(String language) {
        String shortest = language.length() == 3 ? new ULocale(language).getLanguage() : language.replace("ua", "uk");
        return shortest.isEmpty() ? language : shortest;
    }

    private static List<Language> listedIn(String resource) {
        try {
            return Resources.readLines(Resources.getResource(Language.class, resource), UTF_8).stream()
                    .map(Language::new)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
