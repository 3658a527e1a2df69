package org.arkush.core.notices;

import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** Reads the header {@code Retry-After}, which holds either seconds or a date. */
final class RetryAfter {
    private RetryAfter() {}

    static Optional<Instant> parse(String header, Instant now) {
        String value = header.strip();
        try {
            return Optional.of(
                    value.matches("\\d{1,10}")
                            ? now.plusSeconds(Long.parseLong(value))
                            : RFC_1123_DATE_TIME.parse(value, Instant::from));
        } catch (DateTimeParseException unreadable) {
            return Optional.empty();
        }
    }
}
