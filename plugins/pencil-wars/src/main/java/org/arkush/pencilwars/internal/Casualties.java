package org.arkush.pencilwars.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Wound;

/**
 * Makes an event for each wound and death. To keep the news short, only one event for a side's wounded and one for its
 * killed carry a sentence.
 */
record Casualties(List<Wound> wounds, List<Soldier> killed) {
    List<Action> events() {
        Set<Seat> toldOfWounded = new HashSet<>();
        Set<Seat> toldOfKilled = new HashSet<>();
        List<Action> events = new ArrayList<>();
        for (Wound wound : wounds) {
            Seat side = wound.victim().side();
            Event event = eventOf(keyOf(wound.part()), wound.victim());
            boolean tells = survives(wound.victim()) && toldOfWounded.add(side);
            events.add(tells ? event.told(Audience.EVERYONE, woundedOf(side)) : event);
        }
        for (Soldier soldier : killed) {
            Seat side = soldier.side();
            Event event = eventOf(PencilWars.KILLED, soldier);
            events.add(toldOfKilled.add(side) ? event.told(Audience.EVERYONE, killedOf(side)) : event);
        }
        return events;
    }

    private Text woundedOf(Seat side) {
        List<Text> wounded = wounds.stream()
                .map(Wound::victim)
                .filter(victim -> victim.side().equals(side) && survives(victim))
                .map(victim ->
                        Text.of("pencil-wars.wounded.soldier", victim.recruit().shortName(), partsOf(victim)))
                .distinct()
                .toList();
        return Text.of("pencil-wars.wounded", side, wounded, wounded.size());
    }

    private List<Text> partsOf(Soldier victim) {
        Map<Wound.Part, Long> hits = wounds.stream()
                .filter(wound -> wound.victim().is(victim))
                .collect(groupingBy(Wound::part, TreeMap::new, counting()));
        return hits.entrySet().stream()
                .map(part -> Text.of(
                        "pencil-wars.wound." + keyOf(part.getKey()),
                        part.getValue().intValue()))
                .toList();
    }

    private Text killedOf(Seat side) {
        List<Text> names = killed.stream()
                .filter(soldier -> soldier.side().equals(side))
                .map(soldier -> soldier.recruit().shortName())
                .toList();
        return Text.of("pencil-wars.killed", side, names, names.size());
    }

    private boolean survives(Soldier soldier) {
        return killed.stream().noneMatch(soldier::is);
    }

    private static String keyOf(Wound.Part part) {
        return Typed.keyword(part.name());
    }

    private static Event eventOf(String kind, Soldier victim) {
        return Event.of(kind, victim.side()).with("unit", victim.id());
    }
}
