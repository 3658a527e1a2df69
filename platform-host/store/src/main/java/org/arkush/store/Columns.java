package org.arkush.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Rematch;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.PluginUse;
import org.arkush.core.storage.Series;
import org.arkush.core.storage.StoredMove;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.jspecify.annotations.Nullable;

/** Converts matches and moves to and from their columns. These are stored formats: old rows must stay readable. */
final class Columns {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private static final TypeReference<List<Map<String, Object>>> EVENTS = new TypeReference<>() {};
    private static final TypeReference<SetupColumn> SETUP = new TypeReference<>() {};
    private static final TypeReference<ParticipantsColumn> PARTICIPANTS = new TypeReference<>() {};

    /** Stored instead of the winners for a match that was called off. An empty list of winners means a draw. */
    private static final String ABANDONED = "abandoned";

    /** The result of a solo match: the seat and its score, such as "1 in 14" or "1 with 30". */
    private static final Pattern SCORED = Pattern.compile("(1 )?(in|with) (-?[0-9]+)");

    private record SetupColumn(
            List<String> rules,
            Map<String, String> options,
            Map<String, String> title,
            Map<String, String> plugins,
            int round,
            String winners,
            @Nullable String release,
            @Nullable Map<String, String> jars,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String club) {
        PlayedWith playedWith() {
            return new PlayedWith(
                    plugins.entrySet().stream()
                            .map(plugin -> new PluginId(plugin.getKey(), plugin.getValue()))
                            .toList(),
                    Optional.ofNullable(jars));
        }
    }

    private Columns() {}

    static String setup(MatchHeader header) {
        Proposal proposal = header.proposal();
        Map<String, String> plugins = new LinkedHashMap<>();
        header.plugins().forEach(plugin -> plugins.put(plugin.id(), plugin.version()));
        Series series = header.series();
        return write(new SetupColumn(
                List.copyOf(proposal.rules()),
                proposal.settings(),
                byCode(proposal.title()),
                plugins,
                series.round(),
                seats(series.winners()),
                proposal.release(),
                header.playedWith().jars().orElse(null),
                series.club().orElse(null)));
    }

    static String participants(Participants participants) {
        return write(ParticipantsColumn.of(participants));
    }

    static String seats(Status status) {
        if (status instanceof Status.Over over && over.score().isPresent()) {
            Status.Score score = over.score().get();
            return (over.winners().isEmpty() ? "" : "1 ") + (score.fewerIsBetter() ? "in " : "with ") + score.points();
        }
        return status.isAbandoned()
                ? ABANDONED
                : seats(status instanceof Status.Over over ? over.winners() : status.awaited());
    }

    static String events(StoredMove move) {
        return write(move.events());
    }

    static MatchSummary summary(ResultSet row) throws SQLException {
        Set<String> rematchDeletedBy = visitors(row.getString("rematch_deleted_by"));
        Optional<Rematch> rematch =
                Optional.ofNullable(row.getString("rematch")).map(id -> new Rematch(id, rematchDeletedBy));
        return new MatchSummary(
                header(row),
                read(row.getString("company"), PARTICIPANTS)
                        .toParticipants(row.getInt("revision"), visitors(row.getString("keepers")), rematch),
                status(row),
                row.getInt("move_count"),
                Instant.ofEpochMilli(row.getLong(row.getObject("shown_at") == null ? "changed_at" : "shown_at")),
                row.getInt("assisted") == 1);
    }

    static PluginUse pluginUse(ResultSet row) throws SQLException {
        return new PluginUse(read(row.getString("setup"), SETUP).playedWith(), row.getInt("finished") == 1);
    }

    static StoredMove move(ResultSet row) throws SQLException {
        return new StoredMove(
                new Seat(row.getInt("seat")),
                Move.of(row.getString("move")),
                row.getString("move_id"),
                read(row.getString("events"), EVENTS));
    }

    private static Set<String> visitors(@Nullable String ids) {
        return ids == null ? Set.of() : Set.copyOf(Splitter.on(',').splitToList(ids));
    }

    static Status status(ResultSet row) throws SQLException {
        String seats = row.getString("seats");
        Matcher scored = SCORED.matcher(seats);
        if (seats.equals(ABANDONED)) {
            return Status.calledOff();
        } else if (scored.matches()) {
            int points = Integer.parseInt(scored.group(3));
            Status.Over end = scored.group(2).equals("in") ? Status.finishedIn(points) : Status.finishedWith(points);
            return scored.group(1) == null ? end.withoutWinners() : end;
        }
        return row.getInt("finished") == 1 ? new Status.Over(seats(seats)) : new Status.Awaiting(seats(seats));
    }

    private static MatchHeader header(ResultSet row) throws SQLException {
        SetupColumn setup = read(row.getString("setup"), SETUP);
        return new MatchHeader(
                row.getString("id"),
                new Proposal(
                        row.getString("game"),
                        Set.copyOf(setup.rules()),
                        setup.options(),
                        phrase(setup.title()),
                        Objects.requireNonNullElse(setup.release(), Proposal.LAST_UNNAMED_RELEASE)),
                setup.playedWith(),
                Player.parseAll(row.getString("players")),
                Seed.parse(row.getString("seed")),
                new Series(setup.round(), seats(setup.winners()), Optional.ofNullable(setup.club())));
    }

    static String seats(List<Seat> seats) {
        return String.join(",", Lists.transform(seats, seat -> Integer.toString(seat.number())));
    }

    static List<Seat> seats(String numbers) {
        return Splitter.on(',')
                .omitEmptyStrings()
                .splitToStream(numbers)
                .map(number -> new Seat(Integer.parseInt(number)))
                .toList();
    }

    static Map<String, String> byCode(Phrase phrase) {
        Map<String, String> byCode = new TreeMap<>();
        phrase.byLanguage().forEach((language, words) -> byCode.put(language.code(), words));
        return byCode;
    }

    static Phrase phrase(Map<String, String> byCode) {
        Map<Language, String> byLanguage = new TreeMap<>();
        byCode.forEach((code, words) -> Language.of(code).ifPresent(language -> byLanguage.put(language, words)));
        return new Phrase(byLanguage);
    }

    static String write(Object value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> T read(String json, TypeReference<T> type) throws SQLException {
        try {
            return JSON.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new SQLException("A stored row is damaged", e);
        }
    }
}
