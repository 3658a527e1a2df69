package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Typed;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Wound;

/** The options that say what a wound on one part does. They are read for the seat whose soldier is hit. */
record WoundOptions(Wound.Part part, Option<Effect> effect, Option<Integer> turns) {
    /** The value of {@link #turns} for a wound that never mends. */
    static final int FOR_GOOD = 0;

    static final List<WoundOptions> ALL = List.of(
            of(Wound.Part.HEAD, Effect.HEALTH, 2),
            of(Wound.Part.ARM, Effect.NO_ATTACK, 2),
            of(Wound.Part.LEG, Effect.NO_MOVE, FOR_GOOD),
            of(Wound.Part.BODY, Effect.NONE, 2));

    /** What a wound can do, from the worst to the least. */
    enum Effect {
        KILL,
        HEALTH,
        STUN,
        NO_ATTACK,
        NO_MOVE,
        NONE;

        boolean takesHealth() {
            return this == KILL || this == HEALTH;
        }

        boolean stopsAttacks() {
            return this == STUN || this == NO_ATTACK;
        }

        boolean stopsMoves() {
            return this == STUN || this == NO_MOVE;
        }

        /** Whether it goes on for some turns. */
        boolean lasts() {
            return stopsAttacks() || stopsMoves();
        }
    }

    static Stream<Option<?>> options() {
        return ALL.stream().flatMap(wound -> Stream.of(wound.effect, wound.turns));
    }

    static WoundOptions of(Wound.Part part) {
        return ALL.stream().filter(wound -> wound.part == part).findFirst().orElseThrow();
    }

    Effect effectOn(Seat side, Options options) {
        return options.get(effect, side);
    }

    /** How many turns the wound lasts, with {@link PencilWars#UNLIMITED} for one that never heals. */
    int turnsOn(Seat side, Options options) {
        int given = options.get(turns, side);
        return given == FOR_GOOD ? PencilWars.UNLIMITED : given;
    }

    private static WoundOptions of(Wound.Part part, Effect effect, int turns) {
        String name = Typed.keyword(part.name());
        return new WoundOptions(
                part,
                Option.choice(name + ".wound", Effect.class).orElse(effect),
                Option.range(name + ".turns", 0, 20).orElse(turns));
    }
}
