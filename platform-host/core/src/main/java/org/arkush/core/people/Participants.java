package org.arkush.core.people;

import static java.util.function.Predicate.not;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;

/**
 * Who takes part in a match.
 *
 * @param revision counts the changes, so that of two made at once only one is stored
 * @param members by their ids, in the order that they came
 * @param invited the seats that are for friends, taken or not
 * @param colours those that were chosen
 * @param rematch the id of the next match of the series
 */
public record Participants(
        int revision,
        Map<String, Part> members,
        List<Seat> invited,
        Map<Seat, String> names,
        Map<Seat, Colour> colours,
        Links links,
        List<Handover> handovers,
        Optional<String> rematch) {

    /** Players, their other devices and watchers together. */
    public static final int MOST_MEMBERS = 200;

    public static Participants startedBy(Person host, List<Seat> own, List<Seat> invited) {
        return new Participants(0, Map.of(), invited, Map.of(), Map.of(), Links.NONE, List.of(), Optional.empty())
                .with(host, new Part(Part.Role.HOST, own));
    }

    /** The operator may watch every match. */
    public Optional<Part> partOf(Person person) {
        Optional<Part> own = Optional.ofNullable(members.get(person.id()));
        if (!person.operator()) {
            return own;
        }
        return Optional.of(own.orElse(Part.WATCHING).and(members.getOrDefault(Person.OPERATOR.id(), Part.WATCHING)));
    }

    /** The invited seats that nobody has taken. */
    public List<Seat> free() {
        List<Seat> free = new ArrayList<>(invited);
        members.values().forEach(part -> free.removeAll(part.seats()));
        return List.copyOf(free);
    }

    /** Whether friends were invited and none ever came. */
    public boolean isUnanswered() {
        return !invited.isEmpty() && handovers.isEmpty() && free().size() == invited.size();
    }

    /** A seat that nobody took wins nothing. */
    public Status counting(Status status) {
        if (status instanceof Status.Over over && !over.abandoned() && !invited.isEmpty()) {
            return new Status.Over(
                    over.winners().stream().filter(not(free()::contains)).toList());
        }
        return status;
    }

    /** Adds to the person's part, and refuses a newcomer to a crowded match unless they take a free seat. */
    public Participants with(Person person, Part more) {
        if (members.size() >= MOST_MEMBERS
                && !members.containsKey(person.id())
                && Collections.disjoint(free(), more.seats())) {
            throw new Refusal("match.crowded", MOST_MEMBERS);
        }
        Map<String, Part> all = new LinkedHashMap<>(members);
        person.ids().forEach(id -> all.merge(id, more, Part::and));
        return new Participants(revision, ImmutableMap.copyOf(all), invited, names, colours, links, handovers, rematch);
    }

    public Participants naming(Seat seat, String name) {
        Map<Seat, String> all = ImmutableMap.<Seat, String>builder()
                .putAll(names)
                .put(seat, name)
                .buildKeepingLast();
        return new Participants(revision, members, invited, all, colours, links, handovers, rematch);
    }

    public Participants seating(Seat seat, Profile who) {
        Map<Seat, Colour> all = ImmutableMap.<Seat, Colour>builder()
                .putAll(colours)
                .put(seat, who.colour())
                .buildKeepingLast();
        return new Participants(revision, members, invited, names, all, links, handovers, rematch)
                .naming(seat, who.name());
    }

    public Participants with(Links changed) {
        return new Participants(revision, members, invited, names, colours, changed, handovers, rematch);
    }

    /** Takes the seat from all its holders, with every link by which they could take it back. */
    public Participants after(Handover handover) {
        Seat seat = handover.seat();
        Predicate<Seat> other = not(seat::equals);
        List<Seat> otherInvited = invited.stream().filter(other).toList();
        Links left = links.withdrawing(new Link.Group(Link.Kind.SEAT, List.of(seat)));
        return new Participants(
                revision,
                ImmutableMap.copyOf(Maps.transformValues(members, part -> part.keeping(other))),
                handover.toComputer() ? otherInvited : Immutables.plus(otherInvited, seat),
                Map.copyOf(Maps.filterKeys(names, other::test)),
                colours,
                handover.toComputer() ? left : left.withdrawing(new Link.Group(Link.Kind.INVITE, List.of())),
                Immutables.plus(handovers, handover),
                rematch);
    }

    public Participants withRematch(String id) {
        return new Participants(revision, members, invited, names, colours, links, handovers, Optional.of(id));
    }

    /** The same people, at the start of another match. */
    public Participants regathered() {
        return new Participants(0, members, invited, names, colours, Links.NONE, List.of(), Optional.empty());
    }

    /** What a part in this round comes to in the next: the seats that have not changed hands since. */
    public Part carriedInto(Participants next, Part part) {
        return part.keeping(seat -> members.entrySet().stream()
                .anyMatch(member -> member.getValue().seats().contains(seat)
                        && next.members
                                .getOrDefault(member.getKey(), Part.WATCHING)
                                .seats()
                                .contains(seat)));
    }

    public Participants revised() {
        return new Participants(revision + 1, members, invited, names, colours, links, handovers, rematch);
    }
}
