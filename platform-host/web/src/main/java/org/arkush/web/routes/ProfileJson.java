package org.arkush.web.routes;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.api.Seat;
import org.arkush.api.options.OptionType;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Profile;
import org.arkush.engine.records.PlayerName;
import org.jspecify.annotations.Nullable;

/** A remembered person, as clients send and get one. */
record ProfileJson(String name, String colour) {
    private static final OptionType.Choice<Colour> COLOURS = new OptionType.Choice<>(List.of(Colour.values()));

    static ProfileJson of(Profile profile) {
        return new ProfileJson(profile.name(), COLOURS.format(profile.colour()));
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
        return new Profile(PlayerName.of(name), COLOURS.parse(colour));
    }
}
