package org.arkush.web.routes;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.options.OptionType;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Profile;
import org.arkush.engine.records.PlayerName;
import org.arkush.web.http.Json;
import org.arkush.web.wire.Values;
import org.jspecify.annotations.Nullable;

/** A remembered person, as clients send and get one. */
record ProfileJson(@Nullable String name, @Nullable String colour) {
    private static final OptionType.Choice<String> COLOURS = new OptionType.Choice<>(
            Stream.of(Colour.values()).map(Values::named).toList());

    static ProfileJson of(Profile profile) {
        return new ProfileJson(profile.name(), Values.named(profile.colour()));
    }

    /** Reads a list that has one or null for each seat. */
    static Map<Seat, Profile> bySeat(@Nullable List<@Nullable ProfileJson> people) {
        Map<Seat, Profile> seated = new TreeMap<>();
        for (int index = 0; people != null && index < people.size(); index++) {
            ProfileJson person = people.get(index);
            if (person != null) {
                seated.put(new Seat(index + 1), person.profile());
            }
        }
        return seated;
    }

    Profile profile() {
        return new Profile(
                PlayerName.of(Json.required(name, "name")),
                Colour.valueOf(COLOURS.parse(Json.required(colour, "colour")).toUpperCase(Locale.ROOT)));
    }
}
