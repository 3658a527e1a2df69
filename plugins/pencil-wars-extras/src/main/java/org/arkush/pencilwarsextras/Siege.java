package org.arkush.pencilwarsextras;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.options.Options;
import org.arkush.foldedsheet.Contact;
import org.arkush.foldedsheet.Placed;
import org.arkush.pencilwars.Attack;
import org.arkush.pencilwars.Skirmish;

/**
 * The damage that the forts have taken.
 *
 * @param folds how many folds have been counted
 * @param blows for each attack that has touched a fort, that fort's side
 */
record Siege(int folds, List<Seat> blows) {
    static final Siege NONE = new Siege(0, List.of());

    /** Adds the last fold's attacks, unless they are counted already. A razed fort takes no more. */
    Siege afterFold(Skirmish skirmish, Options options) {
        Siege siege = new Siege(skirmish.folds(), blows);
        if (siege.folds == folds) {
            return this;
        }
        for (Placed fort : Fort.in(skirmish.muster()).toList()) {
            for (Attack attack :
                    skirmish.landed().stream().map(Attack.Landed::landed).toList()) {
                if (siege.strengthOf(fort.side(), options) > 0
                        && !attack.by().side().equals(fort.side())
                        && Contact.between(attack.ink(), List.of(Fort.groundsOf(fort)))) {
                    siege = new Siege(siege.folds, Immutables.plus(siege.blows, fort.side()));
                }
            }
        }
        return siege;
    }

    /** How many more attacks raze the side's fort. */
    int strengthOf(Seat side, Options options) {
        return options.get(Fort.STRENGTH, side) - Collections.frequency(blows, side);
    }

    /** An event for each blow since the earlier state. Only the last blow at a fort has a sentence, which sums them up. */
    List<Action> eventsSince(Siege earlier, Options options) {
        List<Seat> fresh = blows.subList(earlier.blows.size(), blows.size());
        return IntStream.range(0, fresh.size())
                .<Action>mapToObj(index -> {
                    Seat side = fresh.get(index);
                    if (fresh.lastIndexOf(side) != index) {
                        return Event.of("fort-struck", side);
                    }
                    String outcome = strengthOf(side, options) == 0 ? "razed" : "struck";
                    return Event.of("fort-" + outcome, side)
                            .told(
                                    Audience.EVERYONE,
                                    Text.of("fort." + outcome, side, Collections.frequency(fresh, side)));
                })
                .toList();
    }
}
