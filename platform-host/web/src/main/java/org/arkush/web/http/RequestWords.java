package org.arkush.web.http;

import io.javalin.http.Context;
import io.javalin.http.Header;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.core.matches.Match;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** Chooses the language and the messages for a response. */
public final class RequestWords {
    private static final String SEAT_NAMES = "seat-names";
    private static final String MATCH = "match";
    private static final int LONGEST_LIST = 500;

    private final Provider<Catalogue> plugins;
    private final Vocabulary vocabulary;
    private final Language usual;

    @Inject
    RequestWords(Provider<Catalogue> plugins, Vocabulary vocabulary, Language usual) {
        this.plugins = plugins;
        this.vocabulary = vocabulary;
        this.usual = usual;
    }

    /**
     * Makes the rest of this request, errors included, use the messages of the match's plugins and these seat names.
     */
    public static void speakOf(Context request, Match match, Function<Seat, Text> names) {
        request.attribute(MATCH, match);
        request.attribute(SEAT_NAMES, names);
    }

    public Words of(Context request) {
        Language language = language(request.header(Header.ACCEPT_LANGUAGE));
        Match match = request.attribute(MATCH);
        Words words = match == null ? in(language) : of(match, language);
        Function<Seat, Text> names = request.attribute(SEAT_NAMES);
        return names == null ? words : words.naming(names);
    }

    /** For plugins that are not the installed ones. */
    public Words of(Context request, Catalogue catalogue) {
        return vocabulary.of(catalogue, language(request.header(Header.ACCEPT_LANGUAGE)));
    }

    /** A match may keep plugins that are no longer installed. */
    public Words of(Match match, Language language) {
        return vocabulary.of(match.progress().catalogue(), language);
    }

    public Words in(Language language) {
        return vocabulary.of(plugins.get(), language);
    }

    public List<Language> spoken() {
        return vocabulary.spoken();
    }

    /** The best supported language of an {@code Accept-Language} header, or else the server's own. */
    public Language language(@Nullable String accepted) {
        return bestOf(spoken(), accepted, usual);
    }

    static Language bestOf(List<Language> spoken, @Nullable String accepted, Language usual) {
        return Language.firstAmong(Immutables.plus(wantedIn(accepted), usual), spoken)
                .orElse(Language.EN);
    }

    private static List<Language> wantedIn(@Nullable String accepted) {
        if (accepted == null || accepted.length() > LONGEST_LIST) {
            return List.of();
        }
        try {
            // Scripts send locales such as uk_UA too.
            return Locale.LanguageRange.parse(accepted.replace('_', '-')).stream()
                    .filter(range -> range.getWeight() > 0)
                    .flatMap(range -> Language.ofLocale(range.getRange()).stream())
                    .toList();
        } catch (IllegalArgumentException malformed) {
            return List.of();
        }
    }
}
