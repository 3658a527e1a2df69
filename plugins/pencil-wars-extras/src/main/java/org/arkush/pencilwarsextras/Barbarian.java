package org.arkush.pencilwarsextras;

import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Recruit;
import org.arkush.pencilwars.Troop;
import org.pf4j.Extension;

/** A short-armed, heavy-handed troop takes the second knight's place. */
@Extension
public final class Barbarian implements HouseRule {
    private static final Recruit BARBARIAN =
            new Recruit("b1", new Troop(Text.of("barbarian.troop"), 5, 20, Troop.Weapon.CROSS, 40, 2));

    @Override
    public RuleInfo info() {
        return RuleInfo.of("barbarian", PencilWars.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(
                PencilWars.ARMY,
                (seat, army, terms) -> army.stream()
                        .map(recruit -> recruit.id().equals("k2") ? BARBARIAN : recruit)
                        .toList());
        rules.require(terms -> {
            if (!terms.seats().stream()
                    .allMatch(seat -> terms.ask(PencilWars.ARMY, seat).contains(BARBARIAN))) {
                throw new Refusal("barbarian.no-knight");
            }
        });
    }
}
