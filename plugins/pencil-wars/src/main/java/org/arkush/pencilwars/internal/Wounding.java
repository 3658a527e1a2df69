package org.arkush.pencilwars.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Contact;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Wound;

/** What wounds do. */
public final class Wounding {
    private static final int ARM_TURNS = 2;

    private Wounding() {}

    public static List<Wound> usualFor(Attack attack, Skirmish skirmish) {
        return skirmish.living(attack.by().side().opponent()).stream()
                .flatMap(victim -> Stream.of(Wound.Part.values())
                        .filter(part ->
                                Contact.between(attack.ink(), Shape.allAt(victim.at(), StickFigure.shapesOf(part))))
                        .map(part -> new Wound(victim, part, attack.by().troop().damage())))
                .toList();
    }

    /** They all come at once, and the end is judged after them. An end that has been reached is never taken back. */
    public static Step<SkirmishState> inflict(SkirmishState skirmish, List<Wound> given, Table table) {
        List<Wound> wounds = given.stream()
                .filter(wound -> skirmish.living(wound.victim().side()).stream().anyMatch(wound.victim()::is))
                .toList();
        List<Soldier> after = skirmish.soldiers().stream()
                .map(soldier -> wounded(soldier, wounds))
                .toList();
        List<Action> then = new ArrayList<>();
        wounds.forEach(wound -> then.add(report(Typed.keyword(wound.part().name()), wound.victim())));
        after.stream()
                .filter(soldier -> !soldier.isAlive()
                        && wounds.stream().anyMatch(wound -> wound.victim().is(soldier)))
                .forEach(soldier -> then.add(report(PencilWars.KILLED, soldier)));
        SkirmishState next =
                skirmish.wounded(after, wounds.stream().anyMatch(wound -> wound.part() == Wound.Part.HEAD));
        return new Step<>(
                next.muster().isDone()
                        ? table.ask(PencilWars.OUTCOME, next).map(next::endedBy).orElse(next)
                        : next,
                then);
    }

    private static Soldier wounded(Soldier soldier, List<Wound> wounds) {
        Soldier hurt = soldier;
        for (Wound wound : wounds) {
            if (wound.victim().is(soldier)) {
                hurt = switch (wound.part()) {
                    case HEAD -> hurt.withHealth(hurt.health() - wound.damage());
                    case ARM -> hurt.withLimbs(ARM_TURNS, hurt.lame());
                    case LEG -> hurt.withLimbs(hurt.armTurns(), true);
                };
            }
        }
        return hurt;
    }

    private static Event report(String kind, Soldier victim) {
        return Event.of(kind, victim.side())
                .with("unit", victim.id())
                .told(
                        Audience.EVERYONE,
                        Text.of(
                                "pencil-wars.wound." + kind,
                                victim.side(),
                                victim.recruit().name()));
    }
}
