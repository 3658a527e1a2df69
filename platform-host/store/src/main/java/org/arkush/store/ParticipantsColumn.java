package org.arkush.store;

import static java.util.stream.Collectors.toSet;
import static java.util.stream.Collectors.toUnmodifiableMap;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Handover;
import org.arkush.core.people.Link;
import org.arkush.core.people.Links;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a match's participants. This is a stored format: the fields that may be null are absent from the first.
 */
record ParticipantsColumn(
        List<MemberField> members,
        String invited,
        Map<Integer, String> names,
        @Nullable Map<Integer, Colour> colours,
        Map<String, LinkField> links,
        @Nullable List<GroupField> withdrawn,
        @Nullable List<HandoverField> handovers,
        @Nullable String rematch) {

    record MemberField(String visitor, String seats, boolean watching, boolean host) {}

    record LinkField(
            Link.Kind kind,
            String seats,
            boolean host,
            @Nullable String maker,
            int edition) {}

    record GroupField(Link.Kind kind, String seats) {}

    record HandoverField(int seat, boolean toComputer, String formerName, int afterMoves) {}

    static ParticipantsColumn of(Participants all) {
        Map<Integer, String> names = new TreeMap<>();
        all.names().forEach((seat, name) -> names.put(seat.number(), name));
        Map<Integer, Colour> colours = new TreeMap<>();
        all.colours().forEach((seat, colour) -> colours.put(seat.number(), colour));
        List<MemberField> members = new ArrayList<>();
        all.members()
                .forEach((visitor, part) -> members.add(
                        new MemberField(visitor, Columns.seats(part.seats()), part.isWatching(), isHost(part))));
        return new ParticipantsColumn(
                members,
                Columns.seats(all.invited()),
                names,
                colours,
                Maps.transformValues(
                        all.links().open(),
                        link -> new LinkField(
                                link.kind(),
                                Columns.seats(link.carried().seats()),
                                isHost(link.carried()),
                                link.maker(),
                                link.edition())),
                all.links().withdrawn().stream()
                        .map(group -> new GroupField(group.kind(), Columns.seats(group.seats())))
                        .toList(),
                Lists.transform(
                        all.handovers(),
                        each -> new HandoverField(
                                each.seat().number(), each.toComputer(), each.formerName(), each.afterMoves())),
                all.rematch().orElse(null));
    }

    Participants at(int revision) {

        Map<String, Part> parts = new LinkedHashMap<>();
        // Whoever started the match comes first, which in the first format is all that marks the host.
        members.forEach(
                each -> parts.put(each.visitor(), part(each.seats(), each.watching(), each.host() || parts.isEmpty())));
        return new Participants(
                revision,
                ImmutableMap.copyOf(parts),
                Columns.seats(invited),
                bySeat(names),
                bySeat(colours == null ? Map.of() : colours),
                new Links(
                        Map.copyOf(Maps.transformValues(links, ParticipantsColumn::link)),
                        each(withdrawn)
                                .map(group -> new Link.Group(group.kind(), Columns.seats(group.seats())))
                                .collect(toSet())),
                each(handovers)
                        .map(each -> new Handover(
                                new Seat(each.seat()), each.toComputer(), each.formerName(), each.afterMoves()))
                        .toList(),
                Optional.ofNullable(rematch));
    }

    private static <T> Map<Seat, T> bySeat(Map<Integer, T> byNumber) {
        return byNumber.entrySet().stream()
                .collect(toUnmodifiableMap(each -> new Seat(each.getKey()), Map.Entry::getValue));
    }

    private static Link link(LinkField link) {
        return new Link(
                link.kind(),
                part(link.seats(), link.seats().isEmpty(), link.host()),
                Objects.toString(link.maker(), ""),
                link.edition());
    }

    private static Part part(String seats, boolean watching, boolean host) {
        return new Part(host ? Part.Role.HOST : watching ? Part.Role.WATCHER : Part.Role.PLAYER, Columns.seats(seats));
    }

    private static boolean isHost(Part part) {
        return part.role() == Part.Role.HOST;
    }

    private static <T> Stream<T> each(@Nullable List<T> items) {
        return Stream.ofNullable(items).flatMap(List::stream);
    }
}
