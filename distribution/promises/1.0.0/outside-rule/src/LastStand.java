package outsider;

import java.util.List;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Text;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.seabattle.SeaBattle;
import org.pf4j.Extension;

/** A side that is down to one ship gets one more shot in each turn, and a bell is rung for every ship that sinks. */
@Extension
public final class LastStand implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("last-stand", SeaBattle.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(
                SeaBattle.SHOTS_IN_TURN,
                (turn, shots, table) -> turn.ownShipsAfloat().size() == 1 ? shots + 1 : shots);
        rules.react(
                "sunk", (event, now) -> List.of(Event.of("bell").told(Audience.EVERYONE, Text.of("last-stand.bell"))));
    }
}
