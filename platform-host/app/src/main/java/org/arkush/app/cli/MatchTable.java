package org.arkush.app.cli;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.arkush.core.people.Person;
import org.arkush.core.screens.Headlines;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.words.Words;

/** Saved matches as lines in columns. */
final class MatchTable {
    /** A longer name would push every row off the screen. */
    private static final int WIDEST_NAME = 40;

    private final Provider<Words> words;
    private final Clock clock;

    @Inject
    MatchTable(Provider<Words> words, Clock clock) {
        this.words = words;
        this.clock = clock;
    }

    /** The list must not be empty. */
    List<String> of(List<MatchSummary> matches) {

        List<List<String>> rows =
                matches.stream().map(match -> row(match, words.get())).toList();
        String layout = IntStream.range(0, rows.get(0).size())
                .mapToObj(column -> "%-"
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElseThrow() + "s")
                .collect(joining("  "));
        return rows.stream()
                .map(row -> String.format(Locale.ROOT, layout, row.toArray()).stripTrailing())
                .toList();
    }

    private List<String> row(MatchSummary match, Words plain) {
        MatchHeader header = match.header();
        Seating seating = Seating.of(header, match.participants().asPlayed(), Person.OPERATOR);
        Words named = plain.naming(seating::nameOf);
        return List.of(
                header.id(),
                DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                        .format(match.changedAt().atZone(clock.getZone())),
                shortened(header.nameIn(named)),
                shortened(seating.seats().stream()
                        .map(seating::nameOf)
                        .map(plain::say)
                        .collect(joining(" – "))),
                named.say("matches.moves", match.moves()),
                named.say(Headlines.of(match.status(), seating)));
    }

    private static String shortened(String name) {
        return name.codePointCount(0, name.length()) <= WIDEST_NAME
                ? name
                : name.substring(0, name.offsetByCodePoints(0, WIDEST_NAME - 1)) + "…";
    }
}
