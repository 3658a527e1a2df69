package org.arkush.core.scores;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.screens.Seating;

/**
 * Works out who sat in each seat of a scorebook's matches. People are told apart by their households, and only within
 * one by their names. Whoever plays a friend from a device of their own stays the same person under a new name.
 */
final class Identities {
    /** Sorts the reader first, then people by name, then nameless seats, and last the computer. */
    private enum Kind {
        READER(0),
        NAMED(1),
        NAMELESS(2),
        COMPUTER(3);

        private final int rank;

        Kind(int rank) {
            this.rank = rank;
        }
    }

    /** What a seat is called. Two labels with one kind and key read alike. */
    private record Label(Kind kind, String key, Text text) {
        static Label of(String name) {
            return new Label(Kind.NAMED, Profile.keyOf(name), Text.verbatim(name));
        }

        String sortKey() {
            return kind.rank + " " + key;
        }
    }

    /**
     * One person, or one level of the computer.
     *
     * @param label the sort key of the first one that they had
     * @param namesake counts from 1 those who had that label at one screen
     */
    record Id(String household, String label, int namesake) {}

    private final Households households;
    private final Map<Id, Label> firstLabels = new LinkedHashMap<>();
    private final Map<Id, Label> latestLabels = new HashMap<>();
    private final Map<String, Id> deviceOwners = new HashMap<>();

    /** Those who have played without a link, or beside somebody. Their device may be shared, so none counts as its owner. */
    private final Set<Id> playedAtHome = new HashSet<>();

    Identities(Person reader) {
        this.households = new Households(reader);
    }

    /** Who played each seat that was taken. Matches must come oldest first. */
    Map<Seat, Id> in(Participants match, Seating seating) {
        List<Seat> taken = seating.seats().stream()
                .filter(seat -> !seating.free().contains(seat))
                // Namesakes who change places keep their colours.
                .sorted(comparing(seating::colourOf))
                .toList();
        Map<Seat, String> homes = Maps.toMap(
                taken.stream().filter(seat -> seating.at(seat).isHuman()).toList(), seat -> households.of(seat, match));
        Map<Seat, Id> ids = new HashMap<>();
        Multiset<List<String>> namesakes = HashMultiset.create();
        for (Seat seat : taken) {
            Label label = labelOf(seat, seating);
            String home = homes.getOrDefault(seat, "");
            int namesake = label.kind() == Kind.COMPUTER ? 1 : namesakes.add(List.of(home, label.sortKey()), 1) + 1;
            Id named = new Id(home, label.sortKey(), namesake);
            if (match.invited().isEmpty() || Collections.frequency(homes.values(), home) > 1) {
                playedAtHome.add(named);
            }
            Id id = identify(
                    named,
                    match.occupants().at(seat).filter(Occupant::ownsDevice).isPresent());
            firstLabels.putIfAbsent(id, label);
            latestLabels.put(id, label);
            ids.put(seat, id);
        }
        return ids;
    }

    /** Everybody so far. Those whose names read alike are numbered, and the reader's own people keep the plain name. */
    Map<Id, Rival> rivals(List<Profile> remembered) {
        Map<Id, Profile> profiles = new HashMap<>();
        Multiset<String> shown = HashMultiset.create();
        for (Profile profile : remembered) {
            Id id = new Id(Households.READERS, Label.of(profile.name()).sortKey(), 1);
            profiles.put(id, profile);
            shown.setCount(id.label(), firstLabels.containsKey(id) ? 0 : 1);
        }
        Map<Id, Rival> rivals = new HashMap<>();
        for (Id id : firstLabels.keySet().stream()
                .sorted(comparing(each -> !each.household().equals(Households.READERS)))
                .toList()) {
            Optional<Profile> profile = Optional.ofNullable(profiles.get(id));
            Label label = profile.map(known -> Label.of(known.name())).orElseGet(() -> shownLabelOf(id));
            int number = shown.add(label.sortKey(), 1) + 1;
            Text name = number == 1 ? label.text() : Text.of("scores.namesake", label.text(), number);
            String key = label.sortKey() + "\t" + number;
            rivals.put(id, new Rival(key, name, profile.map(Profile::colour), label.kind() == Kind.COMPUTER));
        }
        return rivals;
    }

    /** A name that the household has played under keeps its person. Only a new one can be an owner's change of name. */
    private Id identify(Id named, boolean ownsDevice) {
        if (!ownsDevice || playedAtHome.contains(named)) {
            deviceOwners.remove(named.household(), named);
            return named;
        }
        Id owner = deviceOwners.computeIfAbsent(named.household(), any -> named);
        return firstLabels.containsKey(named) ? named : owner;
    }

    private Label shownLabelOf(Id id) {
        Label first = requireNonNull(firstLabels.get(id));
        Label latest = requireNonNull(latestLabels.get(id));
        return first.key().equals(latest.key())
                ? first
                : new Label(
                        Kind.NAMED,
                        latest.key() + "\t" + first.key(),
                        Text.of("scores.renamed", latest.text(), first.text()));
    }

    private static Label labelOf(Seat seat, Seating seating) {
        Optional<String> level = seating.at(seat).bot().map(each -> each.name().toLowerCase(Locale.ROOT));
        String name = seating.names().get(seat);
        if (level.isPresent()) {
            return new Label(Kind.COMPUTER, level.get(), Text.of("scores.computer", level.get()));
        } else if (name != null) {
            return Label.of(name);
        }
        return seating.here().equals(List.of(seat))
                ? new Label(Kind.READER, "", Text.of("scores.you"))
                : new Label(Kind.NAMELESS, Integer.toString(seat.number()), Text.of("seat.player", seat.number()));
    }
}
