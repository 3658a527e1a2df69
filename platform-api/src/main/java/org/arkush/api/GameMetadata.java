package org.arkush.api;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the launcher shows to help players choose a game or a variant. It has no effect on the rules.
 *
 * @param age the age of the youngest player that it suits
 * @param minutes about how long a match takes
 * @param featured whether it is a good one to start with
 */
@Internal
public record GameMetadata(OptionalInt age, OptionalInt minutes, Optional<GameCategory> category, boolean featured) {
    public static final int HIGHEST_AGE = 99;
    public static final int MOST_MINUTES = 999;
    public static final GameMetadata NONE =
            new GameMetadata(OptionalInt.empty(), OptionalInt.empty(), Optional.empty(), false);

    public GameMetadata {
        age.ifPresent(years -> requireWithin("age", years, HIGHEST_AGE));
        minutes.ifPresent(length -> requireWithin("minutes", length, MOST_MINUTES));
    }

    public GameMetadata withAge(int years) {
        return new GameMetadata(OptionalInt.of(years), minutes, category, featured);
    }

    public GameMetadata withMinutes(int length) {
        return new GameMetadata(age, OptionalInt.of(length), category, featured);
    }

    public GameMetadata withCategory(GameCategory kind) {
        return new GameMetadata(age, minutes, Optional.of(kind), featured);
    }

    public GameMetadata withFeatured(boolean isFeatured) {
        return new GameMetadata(age, minutes, category, isFeatured);
    }

    /** Fills in a missing age, length or category from the base. Being featured is never inherited. */
    public GameMetadata withDefaultsFrom(GameMetadata base) {
        return new GameMetadata(
                age.isPresent() ? age : base.age,
                minutes.isPresent() ? minutes : base.minutes,
                category.or(base::category),
                featured);
    }

    private static void requireWithin(String name, int value, int most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException("The " + name + " must be from 1 to " + most + ", not " + value);
        }
    }
}
