package timing;

import java.util.List;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.Seat;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.pf4j.Extension;

/** Its kills give no event, and the match goes on until the next fold. */
@Extension
public final class Plague implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("plague", PencilWars.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.react(PencilWars.FOLDED, (event, now) -> now.state(Skirmish.class).folds() != 2
                ? List.of()
                : now.state(Skirmish.class).living(Seat.TWO).stream()
                        .<Action>map(soldier -> PencilWars.change(soldier, each -> each.withHealth(0)))
                        .toList());
        rules.react(PencilWars.TURN_STARTS, (event, now) -> List.of(
                Event.of("roll-call").with("living", now.state(Skirmish.class).living(event.seat()).size())));
    }
}
