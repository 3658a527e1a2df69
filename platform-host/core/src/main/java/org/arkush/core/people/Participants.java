package org.arkush.core.people;

import static java.util.function.Predicate.not;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;

/**
 * Who takes part in a match.
 *
 * @param revision counts the changes, so that of two made at once only one is stored
 * @param members by their ids, in the order that they came
 * @param keepers the ids of those who have the match on their lists. A player who has lost their seat is still one
 * @param invited the seats that are for friends, taken or not
 */
public record Participants(
        int revision,
        Map<String, Part> members,
        Set<String> keepers,
        List<Seat> invited,
        Occupants occupants,
        Links links,
        List<Handover> handovers,
        Optional<Rematch> rematch) {

    /** Players, their other devices and watchers together. */
    public static final int MOST_MEMBERS = 200;

    public static Participants startedBy(Person creator, List<Seat> own, List<Seat> invited) {
        return new Participants(0, Map.of(), Set.of(), invited, Occupants.NONE, Links.NONE, List.of(), Optional.empty())
                .with(creator, new Part(Part.Role.CREATOR, own));
    }

    /** The operator may watch every match. */
    public Optional<Part> partOf(Person person) {
        Optional<Part> own = Optional.ofNullable(members.get(person.id()));
        if (!person.operator()) {
            return own;
        }
        return Optional.of(own.orElse(Part.WATCHING).and(members.getOrDefault(Person.OPERATOR.id(), Part.WATCHING)));
    }

    /** The ids of the devices that can play the seat, in the order that they came. */
    public List<String> holdersOf(Seat seat) {
        return List.copyOf(
                Maps.filterValues(members, part -> part.seats().contains(seat)).keySet());
    }

    /** What the seats are called now. */
    public Map<Seat, String> names() {
        return Maps.transformValues(occupants.latest(), Occupant::name);
    }

    /** The colours of the seats whose people chose one. */
    public Map<Seat, Colour> colours() {
        Map<Seat, Colour> chosen = new HashMap<>();
        occupants.played().forEach((seat, who) -> who.colour().ifPresent(colour -> chosen.put(seat, colour)));
        return chosen;
    }

    /** Without the names that were taken after the match had ended. */
    public Participants asPlayed() {
        return with(new Occupants(occupants.played(), Map.of()));
    }

    /** The id of the next match of the series, unless this person has deleted it. */
    public Optional<String> rematchFor(Person person) {
        return rematch.filter(next -> Collections.disjoint(next.deletedBy(), person.ids()))
                .map(Rematch::id);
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

    /** Removes from the winners any seat that nobody took. */
    public Status withoutFreeWinners(Status status) {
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
        return withMembers(all).listedFor(person.ids());
    }

    /** Puts the match back on the list of a player who has deleted it. For anybody else nothing changes. */
    public Participants relistedFor(Person person) {
        return Collections.disjoint(keepers, person.ids()) ? listedFor(person.ids()) : this;
    }

    public Participants naming(Seat seat, String name) {
        return with(occupants.with(seat, Occupant.named(name, false)));
    }

    public Participants seating(Seat seat, Profile who) {
        return with(occupants.with(seat, Occupant.of(who)));
    }

    public Participants with(Occupants changed) {
        return new Participants(revision, members, keepers, invited, changed, links, handovers, rematch);
    }

    public Participants with(Links changed) {
        return new Participants(revision, members, keepers, invited, occupants, changed, handovers, rematch);
    }

    /** Frees the seat for a new invitation, or gives it to the computer. */
    public Participants givingAway(Seat seat, boolean toComputer, int afterMoves) {
        Participants vacated = vacating(seat)
                .withHandover(seat, toComputer ? Handover.Kind.TO_COMPUTER : Handover.Kind.TO_FRIEND, afterMoves)
                .with(occupants.without(seat));
        List<Seat> otherInvited = Immutables.minus(invited, seat);
        return toComputer
                ? vacated.withInvited(otherInvited)
                : vacated.withInvited(Immutables.plus(otherInvited, seat))
                        .with(vacated.links.withdrawing(new Link.Group(Link.Kind.INVITE, List.of())));
    }

    /** Moves the seat to its player's new device. The earlier ones lose it, so none can go on looking unnoticed. */
    public Participants returning(Seat seat, Person newDevice, int afterMoves) {
        String lost = holdersOf(seat).get(0);
        return vacating(seat)
                .with(newDevice, Part.playing(seat))
                .with(occupants
                        .at(seat)
                        .map(who -> occupants.with(seat, who.havingLost(lost)))
                        .orElse(occupants))
                .withHandover(seat, Handover.Kind.RETURN, afterMoves);
    }

    /** Adds a line about the seat to the history. */
    public Participants withHandover(Seat seat, Handover.Kind kind, int afterMoves) {
        Handover handover = new Handover(seat, kind, names().getOrDefault(seat, ""), afterMoves);
        return new Participants(
                revision, members, keepers, invited, occupants, links, Immutables.plus(handovers, handover), rematch);
    }

    public Participants withRematch(String id) {
        Rematch next = new Rematch(id, Set.of());
        return new Participants(revision, members, keepers, invited, occupants, links, handovers, Optional.of(next));
    }

    /** The same people, with no links or handovers. */
    public Participants forRematch() {
        Occupants seated = new Occupants(occupants.latest(), Map.of());
        return new Participants(0, members, Set.of(), invited, seated, Links.NONE, List.of(), Optional.empty())
                .listedFor(members.keySet());
    }

    /** The part, with only those seats that have not changed hands between this round and the next. */
    public Part carriedInto(Participants next, Part part) {
        return part.keeping(seat -> !Collections.disjoint(holdersOf(seat), next.holdersOf(seat)));
    }

    public Participants revised() {
        return new Participants(revision + 1, members, keepers, invited, occupants, links, handovers, rematch);
    }

    /** Takes the seat from all its holders, with every link by which they could take it back. */
    private Participants vacating(Seat seat) {
        return withMembers(Maps.transformValues(members, part -> part.keeping(not(seat::equals))))
                .with(links.withdrawing(new Link.Group(Link.Kind.SEAT, List.of(seat)))
                        .withdrawing(new Link.Group(Link.Kind.RETURN, List.of(seat))));
    }

    /** A watcher's list never has the match. */
    private Participants listedFor(Collection<String> ids) {
        Set<String> all = new HashSet<>(keepers);
        ids.stream()
                .filter(id -> !members.getOrDefault(id, Part.WATCHING).isWatching())
                .forEach(all::add);
        return new Participants(revision, members, Set.copyOf(all), invited, occupants, links, handovers, rematch);
    }

    private Participants withMembers(Map<String, Part> changed) {
        return new Participants(
                revision, ImmutableMap.copyOf(changed), keepers, invited, occupants, links, handovers, rematch);
    }

    private Participants withInvited(List<Seat> changed) {
        return new Participants(revision, members, keepers, changed, occupants, links, handovers, rematch);
    }
}
