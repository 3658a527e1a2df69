package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.function.Predicate;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Contact;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Strike;
import org.arkush.pencilwars.Wound;

/** What wounds do. */
public final class Wounding {

    private Wounding() {}

    public static List<Wound> usualFor(Strike strike, Table table) {
        Seat side = strike.attack().by().side().opponent();
        List<Wound.Part> open = WoundOptions.ALL.stream()
                .filter(wound -> wound.effectOn(side, table) != WoundOptions.Effect.NONE)
                .map(WoundOptions::part)
                .toList();
        int damage = table.ask(PencilWars.DAMAGE, strike);
        return strike.before().living(side).stream()
                .flatMap(victim -> open.stream()
                        .filter(part -> Contact.between(
                                strike.attack().ink(),
                                Shape.allAt(victim.at(), victim.figure().shapesOf(part))))
                        .map(part -> new Wound(victim, part, damage)))
                .toList();
    }

    /** The soldier at the end of its owner's turn, with its wounds one turn nearer to healing. */
    static Soldier rested(Soldier soldier) {
        return soldier.withTurnsOut(oneFewer(soldier.armTurns()), oneFewer(soldier.legTurns()));
    }

    /** Applies all the wounds at once, and then asks for the outcome. A match that has ended is never reopened. */
    public static Step<SkirmishState> inflict(SkirmishState skirmish, List<Wound> given, Table table) {
        List<Wound> wounds = given.stream()
                .filter(wound -> skirmish.living(wound.victim().side()).stream().anyMatch(wound.victim()::is))
                .toList();
        List<Soldier> after = skirmish.soldiers().stream()
                .map(soldier -> wounded(soldier, wounds, table))
                .toList();
        List<Soldier> killed = after.stream()
                .filter(soldier -> !soldier.isAlive()
                        && wounds.stream().anyMatch(wound -> wound.victim().is(soldier)))
                .toList();
        SkirmishState next = skirmish.wounded(
                after,
                wounds.stream()
                        .anyMatch(wound -> WoundOptions.of(wound.part())
                                .effectOn(wound.victim().side(), table)
                                .takesHealth()));
        return new Step<>(
                next.muster().isDone()
                        ? table.ask(PencilWars.OUTCOME, next).map(next::endedBy).orElse(next)
                        : next,
                new Casualties(wounds, killed).events());
    }

    private static Soldier wounded(Soldier soldier, List<Wound> wounds, Options options) {
        Soldier hurt = soldier;
        for (Wound wound : wounds) {
            if (wound.victim().is(soldier)) {
                hurt = wounded(hurt, wound, options);
            }
        }
        return hurt;
    }

    private static Soldier wounded(Soldier soldier, Wound wound, Options options) {
        WoundOptions kind = WoundOptions.of(wound.part());
        return switch (kind.effectOn(soldier.side(), options)) {
            case KILL -> soldier.withHealth(0);
            case HEALTH -> soldier.withHealth(soldier.health() - wound.damage());
            case STUN, NO_ATTACK, NO_MOVE ->
                soldier.withTurnsOut(
                        restarted(soldier.armTurns(), WoundOptions.Effect::stopsAttacks, kind, soldier.side(), options),
                        restarted(soldier.legTurns(), WoundOptions.Effect::stopsMoves, kind, soldier.side(), options));
            case NONE -> soldier;
        };
    }

    /** The turns left after a new wound. It restarts the count, but does not shorten a longer wound on another part. */
    private static int restarted(
            int left, Predicate<WoundOptions.Effect> stops, WoundOptions kind, Seat side, Options options) {
        if (!stops.test(kind.effectOn(side, options))) {
            return left;
        }
        return WoundOptions.ALL.stream()
                .filter(other -> stops.test(other.effectOn(side, options)))
                .map(other -> Math.min(left, other.turnsOn(side, options)))
                .reduce(kind.turnsOn(side, options), Math::max);
    }

    private static int oneFewer(int turns) {
        return turns == PencilWars.UNLIMITED ? turns : Math.max(0, turns - 1);
    }
}
