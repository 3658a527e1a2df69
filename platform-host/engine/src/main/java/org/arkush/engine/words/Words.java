package org.arkush.engine.words;

import com.google.common.collect.Maps;
import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.MessageFormat;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts texts into one language. */
public record Words(Messages messages, Language language, Function<Seat, Text> seatNames) {
    private static final Logger LOG = LoggerFactory.getLogger(Words.class);
    /** Far more than the bundled plugins have. Only reloading changed plugins again and again reaches it. */
    private static final int MOST_PARSED = 10_000;

    /** Keeping parsed patterns halves the time to play, draw and word a move. A format is not thread-safe. */
    private static final Map<Map.Entry<String, Language>, MessageFormat> PARSED = new ConcurrentHashMap<>();

    public Words(Messages messages, Language language) {
        this(messages, language, seat -> Text.of("seat.player", seat.number()));
    }

    public Words naming(Function<Seat, Text> names) {
        return new Words(messages, language, names);
    }

    public String say(String key, Object... arguments) {
        return say(Text.of(key, arguments));
    }

    /**
     * A message that is missing or broken gives way to that of another language. With none left it comes out as its key
     * or pattern, since a plugin's slip must not stop a match.
     */
    public String say(Text wanted) {
        Text text = wanted.chosen(this::knows);
        String lastResort = text.key();
        for (Language each : messages.fallbacksOf(language)) {
            String pattern = messages.in(each).get(text.key());
            if (pattern != null) {
                try {
                    return format(pattern, each, text);
                } catch (IllegalArgumentException e) {
                    LOG.warn("The message {} is broken in {}", text.key(), each, e);
                    lastResort = pattern;
                }
            }
        }
        return lastResort;
    }

    /** A phrase's own words in this language, or else a language pack's for it. */
    public String say(Phrase phrase) {
        if (phrase.isEmpty()
                || language.nearestAmong(phrase.byLanguage().keySet()).isPresent()) {
            return phrase.in(language);
        }
        String key = phrase.key();
        return language.andWider()
                .map(each -> new Translation(
                        key, each, messages.in(each).getOrDefault(key, ""), List.of(phrase.in(Language.EN))))
                .filter(Translation::isUsable)
                .map(Translation::pattern)
                .findFirst()
                .orElseGet(() -> phrase.in(language));
    }

    public boolean knows(String key) {
        return messages.fallbacksOf(language).stream()
                .anyMatch(each -> messages.in(each).containsKey(key));
    }

    /** The patterns whose keys begin with the prefix, by the rest of the key, for those who fill them in themselves. */
    public Map<String, String> patternsUnder(String prefix) {
        Map<String, String> found = new TreeMap<>();
        for (Language each : messages.fallbacksOf(language)) {
            Maps.filterKeys(messages.in(each), key -> key.startsWith(prefix))
                    .forEach((key, pattern) ->
                            found.putIfAbsent(key.substring(prefix.length()), pattern.replace("''", "'")));
        }
        return found;
    }

    /** A pattern counts by the plural rules of the language that it is written in. */
    private String format(String pattern, Language writtenIn, Text text) {
        if (pattern.indexOf('{') < 0 && pattern.indexOf('\'') < 0) {
            return pattern;
        }
        Object[] arguments = text.arguments().toArray();
        Arrays.setAll(arguments, index -> argument(arguments[index], writtenIn));
        if (PARSED.size() >= MOST_PARSED) {
            PARSED.clear();
        }
        MessageFormat format = PARSED.computeIfAbsent(
                Map.entry(pattern, writtenIn), key -> new MessageFormat(pattern, writtenIn.locale()));
        synchronized (format) {
            return format.format(arguments);
        }
    }

    private Object argument(Object value, Language writtenIn) {
        if (value instanceof Text text) {
            return say(text);
        } else if (value instanceof Seat seat) {
            return say(seatNames.apply(seat));
        } else if (value instanceof Phrase phrase) {
            return say(phrase);
        } else if (value instanceof Collection<?> items) {
            return ListFormatter.getInstance(writtenIn.locale())
                    .format(items.stream()
                            .map(item -> argument(item, writtenIn))
                            .toList());
        }
        return value instanceof Number ? value : value.toString();
    }
}
