package org.arkush.store;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.arkush.api.Seat;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Handover;
import org.arkush.core.people.Link;
import org.arkush.core.people.Links;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Occupants;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Rematch;

/**
 * The JSON of a match's participants. This is a stored format, so a change to it needs a migration.
 *
 * @param renamed the names that were taken after the match had ended
 * @param withdrawals is required, so that a row in an older format is refused as damaged instead of half read
 */
record ParticipantsColumn(
        List<MemberField> members,
        String invited,
        Map<Integer, String> names,
        Map<Integer, Colour> colours,
        Set<Integer> deviceOwners,
        Map<Integer, String> lostDevices,
        Map<Integer, NameField> renamed,
        Map<String, LinkField> links,
        List<GroupField> withdrawn,
        @JsonProperty(required = true) int withdrawals,
        List<HandoverField> handovers) {

    record MemberField(String visitor, String seats, boolean watching, boolean host) {}

    record NameField(String name, boolean ownsDevice) {}

    record LinkField(Link.Kind kind, String seats, boolean host, String maker, int edition) {}

    record GroupField(Link.Kind kind, String seats) {}

    record HandoverField(int seat, Handover.Kind kind, String formerName, int afterMoves) {}

    static ParticipantsColumn of(Participants all) {
        Map<Seat, Occupant> played = all.occupants().played();
        List<MemberField> members = new ArrayList<>();
        all.members()
                .forEach((visitor, part) -> members.add(
                        new MemberField(visitor, Columns.seats(part.seats()), part.isWatching(), isCreator(part))));
        return new ParticipantsColumn(
                members,
                Columns.seats(all.invited()),
                byNumber(played, who -> Optional.of(who.name())),
                byNumber(played, Occupant::colour),
                byNumber(played, who -> Optional.of(who).filter(Occupant::ownsDevice))
                        .keySet(),
                byNumber(played, Occupant::lostDevice),
                byNumber(all.occupants().renamed(), who -> Optional.of(new NameField(who.name(), who.ownsDevice()))),
                Maps.transformValues(
                        all.links().open(),
                        link -> new LinkField(
                                link.kind(),
                                Columns.seats(link.carried().seats()),
                                isCreator(link.carried()),
                                link.maker(),
                                link.edition())),
                all.links().withdrawn().stream()
                        .map(group -> new GroupField(group.kind(), Columns.seats(group.seats())))
                        .toList(),
                all.links().withdrawals(),
                Lists.transform(
                        all.handovers(),
                        each -> new HandoverField(
                                each.seat().number(), each.kind(), each.formerName(), each.afterMoves())));
    }

    Participants toParticipants(int revision, Set<String> keepers, Optional<Rematch> rematch) {
        Map<String, Part> parts = new LinkedHashMap<>();
        members.forEach(each -> parts.put(each.visitor(), part(each.seats(), each.watching(), each.host())));
        return new Participants(
                revision,
                ImmutableMap.copyOf(parts),
                keepers,
                Columns.seats(invited),
                occupants(),
                new Links(
                        Map.copyOf(Maps.transformValues(links, ParticipantsColumn::link)),
                        withdrawn.stream()
                                .map(group -> new Link.Group(group.kind(), Columns.seats(group.seats())))
                                .collect(toSet()),
                        withdrawals),
                handovers.stream().map(ParticipantsColumn::handover).toList(),
                rematch);
    }

    private Occupants occupants() {
        Occupants all = Occupants.NONE;
        for (Map.Entry<Integer, String> named : names.entrySet()) {
            int seat = named.getKey();
            boolean owner = deviceOwners.contains(seat);
            all = all.with(
                    new Seat(seat),
                    new Occupant(
                            named.getValue(),
                            Optional.ofNullable(colours.get(seat)),
                            owner,
                            Optional.ofNullable(lostDevices.get(seat))));
        }
        for (Map.Entry<Integer, NameField> later : renamed.entrySet()) {
            Occupant who =
                    Occupant.named(later.getValue().name(), later.getValue().ownsDevice());
            all = all.renaming(new Seat(later.getKey()), who, true);
        }
        return all;
    }

    private static <T> Map<Integer, T> byNumber(Map<Seat, Occupant> occupants, Function<Occupant, Optional<T>> field) {
        Map<Integer, T> values = new TreeMap<>();
        occupants.forEach((seat, who) -> field.apply(who).ifPresent(value -> values.put(seat.number(), value)));
        return values;
    }

    private static Handover handover(HandoverField field) {
        return new Handover(new Seat(field.seat()), field.kind(), field.formerName(), field.afterMoves());
    }

    private static Link link(LinkField link) {
        return new Link(
                link.kind(), part(link.seats(), link.seats().isEmpty(), link.host()), link.maker(), link.edition());
    }

    private static Part part(String seats, boolean watching, boolean host) {
        return new Part(
                host ? Part.Role.CREATOR : watching ? Part.Role.WATCHER : Part.Role.PLAYER, Columns.seats(seats));
    }

    private static boolean isCreator(Part part) {
        return part.role() == Part.Role.CREATOR;
    }
}
