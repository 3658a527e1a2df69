package org.arkush.engine.words;

import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.MessageFormat;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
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

    /** A missing or broken message comes out as its key or pattern, since a plugin's slip must not stop a match. */
    public String say(Text text) {
        String pattern = messages.find(text.key(), language).orElse(text.key());
        if (pattern.indexOf('{') < 0 && pattern.indexOf('\'') < 0) {
            return pattern;
        }
        try {
            Object[] arguments = text.arguments().toArray();
            Arrays.setAll(arguments, index -> argument(arguments[index]));
            MessageFormat format = parsed(pattern);
            synchronized (format) {
                return format.format(arguments);
            }
        } catch (IllegalArgumentException e) {
            LOG.warn("The message {} is broken in {}", text.key(), language, e);
            return pattern;
        }
    }

    public boolean knows(String key) {
        return messages.find(key, language).isPresent();
    }

    private MessageFormat parsed(String pattern) {
        if (PARSED.size() >= MOST_PARSED) {
            PARSED.clear();
        }
        return PARSED.computeIfAbsent(Map.entry(pattern, language), key -> new MessageFormat(pattern, locale()));
    }

    private Object argument(Object value) {
        if (value instanceof Text text) {
            return say(text);
        } else if (value instanceof Seat seat) {
            return say(seatNames.apply(seat));
        } else if (value instanceof Phrase phrase) {
            return phrase.in(language);
        } else if (value instanceof Collection<?> items) {
            return ListFormatter.getInstance(locale())
                    .format(items.stream().map(this::argument).toList());
        }
        return value instanceof Number ? value : value.toString();
    }

    private Locale locale() {
        return Locale.forLanguageTag(language.code());
    }
}
