package org.arkush.app.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A club that is run through the API.
 *
 * @param members in the order of their ids
 */
public record ClubRoom(Client leader, String id, String code, List<Client> members) {
    /** It plays tic-tac-toe unless the plan says otherwise. */
    public static ClubRoom open(Client leader, String format, int size, Map<String, ?> plan) {
        Map<String, Object> request = new HashMap<>(Map.of("name", "Club", "format", format, "base", "tic-tac-toe"));
        request.putAll(plan);
        JsonNode founded = leader.post("clubs", request).ok();
        ClubRoom room = new ClubRoom(
                leader, founded.get("id").asText(), founded.get("code").asText(), new ArrayList<>());
        for (int number = 1; number <= size; number++) {
            room.admit("Member " + number);
        }
        return room;
    }

    public void admit(String name) {
        Client member = Client.of(leader.server());
        member.join(code, name).ok();
        members.add(member);
    }

    public Client member(int id) {
        return members.get(id - 1);
    }

    public String path(String rest) {
        return "clubs/" + id + rest;
    }

    public JsonNode state() {
        return leader.get(path("")).ok();
    }

    /** Sends one of the leader's requests. */
    public Client.Reply send(String method, String rest, Map<String, ?> body) {
        return leader.send(method, path(rest), Client.json(body));
    }

    public List<JsonNode> startRound() {
        send("POST", "/rounds", Map.of()).ok();
        return playing();
    }

    /** The boards that have no result yet. */
    public List<JsonNode> playing() {
        return state().get("rounds").findParents("result").stream()
                .filter(board -> board.get("result").asText().equals("playing"))
                .toList();
    }

    /** Makes a move for whoever has this seat at the board. */
    public Client.Reply move(JsonNode board, int seat, String move) {
        return member(board.get("members").get(seat - 1).asInt())
                .move(board.get("match").asText(), seat, move);
    }

    /** The member who joined later resigns. */
    public void finish(JsonNode board) {
        move(board, board.at("/members/0").asInt() > board.at("/members/1").asInt() ? 1 : 2, "resign")
                .ok();
    }

    /** Each line of the table as a member's id and their points. */
    public List<String> table() {
        return state().get("standings")
                .valueStream()
                .map(row -> row.get("member") + ": " + row.get("points"))
                .toList();
    }
}
