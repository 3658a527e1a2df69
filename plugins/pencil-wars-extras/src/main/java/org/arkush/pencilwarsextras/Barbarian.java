package org.arkush.pencilwarsextras;

import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.sheet.Drawing;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Recruit;
import org.arkush.pencilwars.Troop;
import org.pf4j.Extension;

/** Replaces the second knight with a troop that has a short reach and heavy damage. */
@Extension
public final class Barbarian implements HouseRule {
    private static final Option<Integer> HEALTH = Option.range("health", 1, 20).orElse(5);
    private static final Option<Double> MOVE = Option.length("move", 0, 300).orElse(20.0);
    private static final Option<Double> REACH = Option.length("reach", 1, 300).orElse(40.0);
    private static final Option<Integer> DAMAGE = Option.range("damage", 1, 20).orElse(2);

    /** Horns, a frown and a beard; a club. */
    private static final Drawing OUTFIT = Drawing.read(
            "M-8.5 -4 -14 -8 -13 -16 -10 -10 -5.5 -7.7M8.5 -4 14 -8 13 -16 10 -10 5.5 -7.7"
                    + "M-8.5 -4H8.5M-3 -2 0 0M7 -2 4 0M-7 5 -4 12 -1 8 2 14 4 8 7 11 8 4H-7M14 22 17 5 20 1 24 3 24 8 14 22");

    @Override
    public RuleInfo info() {
        return RuleInfo.of("barbarian", PencilWars.ID).withEachSeatsOwn(HEALTH, MOVE, REACH, DAMAGE);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(
                PencilWars.ARMY,
                (seat, army, terms) -> army.stream()
                        .map(recruit -> recruit.id().equals("k2") ? barbarianOf(seat, options, terms) : recruit)
                        .toList());
        rules.require(terms -> {
            if (!terms.seats().stream()
                    .allMatch(seat -> terms.ask(PencilWars.ARMY, seat).contains(barbarianOf(seat, options, terms)))) {
                throw new Refusal("barbarian.no-knight");
            }
        });
    }

    private static Recruit barbarianOf(Seat side, Options options, Terms terms) {
        return new Recruit(
                "b1",
                new Troop(
                                Text.of("barbarian.troop"),
                                options.get(HEALTH, side) + terms.get(PencilWars.EXTRA_HEALTH, side),
                                options.get(MOVE, side),
                                Troop.Weapon.CROSS,
                                options.get(REACH, side),
                                options.get(DAMAGE, side))
                        .wearing(OUTFIT));
    }
}
