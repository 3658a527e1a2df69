package org.arkush.core.storage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Seat;

/**
 * Who takes part in a match. A visitor is known by the hash of their token, and a link by the hash of its secret.
 *
 * @param revision counts the changes, so that of two made at once only one is stored
 * @param members the one who started the match comes first
 * @param invited the seats that are for friends, taken or not
 * @param rematch the id of the next match of the series
 */
public record Participants(
        int revision,
        List<Member> members,
        List<Seat> invited,
        Map<Seat, String> names,
        Map<String, Link> links,
        Optional<String> rematch) {
    /** The visitor who has the operator's key, or is at the terminal. */
    public static final String OPERATOR = "operator";

    /** Somebody who may open the match. One who is not just watching has it on their list, and may invite others. */
    public record Member(String visitor, List<Seat> seats, boolean watching) {
        public static Member watcher(String visitor) {
            return new Member(visitor, List.of(), true);
        }
    }

    /** What a link lets its holder do; {@code seats} are those that a {@link Kind#SEAT} link carries. */
    public record Link(Kind kind, List<Seat> seats) {
        public enum Kind {
            INVITE,
            WATCH,
            SEAT
        }
    }

    public static Participants startedBy(String visitor, List<Seat> own, List<Seat> invited) {
        return new Participants(
                0, List.of(new Member(visitor, own, false)), invited, Map.of(), Map.of(), Optional.empty());
    }

    /** The operator may watch every match, and play in one that has nobody but its starter to wrong. */
    public Optional<Member> member(String visitor) {
        for (Member member : members) {
            if (member.visitor().equals(visitor)) {
                return Optional.of(member);
            }
        }
        if (!visitor.equals(OPERATOR)) {
            return Optional.empty();
        }
        return Optional.of(
                invited.isEmpty() ? new Member(visitor, members.get(0).seats(), false) : Member.watcher(visitor));
    }

    /** The invited seats that nobody has taken. */
    public List<Seat> free() {
        List<Seat> free = new ArrayList<>(invited);
        members.forEach(member -> free.removeAll(member.seats()));
        return List.copyOf(free);
    }

    public boolean isUnanswered() {
        return !invited.isEmpty() && free().size() == invited.size();
    }

    public Participants with(Member member) {
        Map<String, Member> all = new LinkedHashMap<>();
        members.forEach(each -> all.put(each.visitor(), each));
        all.put(member.visitor(), member);
        return new Participants(revision, List.copyOf(all.values()), invited, names, links, rematch);
    }

    public Participants naming(Seat seat, String name) {
        return new Participants(revision, members, invited, plus(names, seat, name), links, rematch);
    }

    public Participants with(String hash, Link link) {
        return new Participants(revision, members, invited, names, plus(links, hash, link), rematch);
    }

    public Participants withRematch(String id) {
        return new Participants(revision, members, invited, names, links, Optional.of(id));
    }

    /** The same people, at the start of another match. */
    public Participants regathered() {
        return new Participants(0, members, invited, names, Map.of(), Optional.empty());
    }

    public Participants revised() {
        return new Participants(revision + 1, members, invited, names, links, rematch);
    }

    private static <K, V> Map<K, V> plus(Map<K, V> map, K key, V value) {
        Map<K, V> more = new HashMap<>(map);
        more.put(key, value);
        return Map.copyOf(more);
    }
}
