package timing;

import java.util.List;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.War;
import org.pf4j.Extension;

/** It ends a turn from a reaction, has an event of its own called "turn", and its last kill ends the match at once. */
@Extension
public final class Sabotage implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("sabotage", PaperWar.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.react("miss", (event, now) -> {
            Unit own = now.state(War.class).living(event.seat()).get(0);
            return List.<Action>of(
                    PaperWar.replaceUnit(own, new Unit(own.place(), 1, true)),
                    PaperWar.endTurn(event.seat().opponent()),
                    Event.of("turn", event.seat()));
        });
        rules.react("turn", (event, now) -> List.of(
                Event.of("toll").with("left", now.state(War.class).living(event.seat()).size())));
    }
}
