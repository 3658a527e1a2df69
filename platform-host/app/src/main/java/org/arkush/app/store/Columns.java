package org.arkush.app.store;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.engine.bots.Player;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;

/** How matches and moves lie in their rows. This is a stored format: it may gain fields, and never lose one. */
final class Columns {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final TypeReference<List<Map<String, Object>>> EVENTS = new TypeReference<>() {};

    private record SetupColumn(
            List<String> rules, Map<String, String> options, Map<String, String> title, Map<String, String> plugins) {}

    private Columns() {}

    static Map<String, Object> of(MatchHeader header) {
        Proposal proposal = header.proposal();
        Map<String, String> title = new TreeMap<>();
        proposal.title().byLanguage().forEach((language, words) -> title.put(language.code(), words));
        Map<String, String> plugins = new LinkedHashMap<>();
        header.plugins().forEach(plugin -> plugins.put(plugin.id(), plugin.version()));
        return Map.of(
                "id", header.id(),
                "owner", header.owner(),
                "game", proposal.game(),
                "setup", write(new SetupColumn(List.copyOf(proposal.rules()), proposal.settings(), title, plugins)),
                "players", Player.format(header.players()),
                "seed", header.seed().toString());
    }

    static Map<String, Object> of(Status status) {
        List<Seat> seats = status instanceof Status.Over over ? over.winners() : status.awaited();
        return Map.of(
                "finished",
                status.isOver() ? 1 : 0,
                "seats",
                seats.stream().map(seat -> Integer.toString(seat.number())).collect(joining(",")));
    }

    static Map<String, Object> of(StoredMove move) {
        return Map.of(
                "seat",
                move.seat().number(),
                "move",
                move.move().toString(),
                "move_id",
                move.id(),
                "events",
                write(move.events()));
    }

    static MatchSummary summary(ResultSet row) throws SQLException {
        SetupColumn setup = read(row.getString("setup"), new TypeReference<>() {});
        Map<Language, String> title = new EnumMap<>(Language.class);
        setup.title().forEach((code, words) -> Language.of(code).ifPresent(language -> title.put(language, words)));
        MatchHeader header = new MatchHeader(
                row.getString("id"),
                row.getString("owner"),
                new Proposal(row.getString("game"), Set.copyOf(setup.rules()), setup.options(), new Phrase(title)),
                setup.plugins().entrySet().stream()
                        .map(plugin -> new PluginId(plugin.getKey(), plugin.getValue()))
                        .toList(),
                Player.parseAll(row.getString("players")),
                Seed.parse(row.getString("seed")));
        List<Seat> seats = Splitter.on(',')
                .omitEmptyStrings()
                .splitToStream(row.getString("seats"))
                .map(number -> new Seat(Integer.parseInt(number)))
                .toList();
        Status status = row.getInt("finished") == 1 ? new Status.Over(seats) : new Status.Awaiting(seats);
        return new MatchSummary(
                header, status, row.getInt("move_count"), Instant.ofEpochMilli(row.getLong("changed_at")));
    }

    static StoredMove move(ResultSet row) throws SQLException {
        return new StoredMove(
                new Seat(row.getInt("seat")),
                Move.of(row.getString("move")),
                row.getString("move_id"),
                read(row.getString("events"), EVENTS));
    }

    private static String write(Object value) {
        return JSON.valueToTree(value).toString();
    }

    private static <T> T read(String json, TypeReference<T> type) throws SQLException {
        try {
            return JSON.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new SQLException("A stored match is damaged", e);
        }
    }
}
