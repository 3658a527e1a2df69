package org.arkush.core.people;

import java.util.Optional;

/**
 * The person in a seat.
 *
 * @param colour present if they chose one
 * @param ownsDevice whether they typed the name as their own, and did not pick one of their device's profiles
 * @param lostDevice the id of the device that first held the seat, if they have been let back in on another
 */
public record Occupant(String name, Optional<Colour> colour, boolean ownsDevice, Optional<String> lostDevice) {
    public static Occupant named(String name, boolean ownsDevice) {
        return new Occupant(name, Optional.empty(), ownsDevice, Optional.empty());
    }

    public static Occupant of(Profile profile) {
        return new Occupant(profile.name(), Optional.of(profile.colour()), false, Optional.empty());
    }

    Occupant renamedAs(Occupant other) {
        return new Occupant(other.name, colour, other.ownsDevice, lostDevice);
    }

    Occupant havingLost(String device) {
        return new Occupant(name, colour, ownsDevice, Optional.of(lostDevice.orElse(device)));
    }
}
