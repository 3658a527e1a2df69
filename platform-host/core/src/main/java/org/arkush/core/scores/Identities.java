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
 * Works out who sat in each seat of a scorebook's matches. People in different {@link Households} are always different,
 * and those in one household are told apart by name. Somebody who plays a friend from a device of their own stays the
 * same person after a change of name.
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

    /** What a seat is called. Labels with the same kind and key are shown as the same text. */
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
     * @param label the sort key of the first label that they had
     * @param namesake from 1, to tell apart people who had the same label in one match
     */
    record Id(String household, String label, int namesake) {}

    private final Households households;
    private final Map<Id, Label> firstLabels = new LinkedHashMap<>();
    private final Map<Id, Label> latestLabels = new HashMap<>();
    private final Map<String, Id> deviceOwners = new HashMap<>();

    /** People who have played with no invitation, or beside somebody. None of them counts as a device's owner. */
    private final Set<Id> mayShareDevice = new HashSet<>();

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
        Map<Seat, String> seatHouseholds = Maps.toMap(
                taken.stream().filter(seat -> seating.at(seat).isHuman()).toList(), seat -> households.of(seat, match));
        Map<Seat, Id> ids = new HashMap<>();
        Multiset<List<String>> namesakes = HashMultiset.create();
        for (Seat seat : taken) {
            Label label = labelOf(seat, seating);
            String household = seatHouseholds.getOrDefault(seat, "");
            int namesake =
                    label.kind() == Kind.COMPUTER ? 1 : namesakes.add(List.of(household, label.sortKey()), 1) + 1;
            Id named = new Id(household, label.sortKey(), namesake);
            if (match.invited().isEmpty() || Collections.frequency(seatHouseholds.values(), household) > 1) {
                mayShareDevice.add(named);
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

    /** Everybody seen so far. People with the same name are numbered, and the reader's own keep the plain name. */
    Map<Id, Rival> rivals(List<Profile> remembered) {
        Map<Id, Profile> profiles = new HashMap<>();
        Multiset<String> shown = HashMultiset.create();
        for (Profile profile : remembered) {
            Id id = new Id(
                    Households.READERS_HOUSEHOLD, Label.of(profile.name()).sortKey(), 1);
            profiles.put(id, profile);
            shown.setCount(id.label(), firstLabels.containsKey(id) ? 0 : 1);
        }
        Map<Id, Rival> rivals = new HashMap<>();
        for (Id id : firstLabels.keySet().stream()
                .sorted(comparing(each -> !each.household().equals(Households.READERS_HOUSEHOLD)))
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

    /** A name that is new to the household means that the device's owner has changed their name. */
    private Id identify(Id named, boolean ownsDevice) {
        if (!ownsDevice || mayShareDevice.contains(named)) {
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
