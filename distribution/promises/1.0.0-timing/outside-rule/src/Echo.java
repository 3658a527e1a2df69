package timing;

import java.util.List;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Situation;
import org.arkush.seabattle.Answer;
import org.arkush.seabattle.Battle;
import org.arkush.seabattle.SeaActions;
import org.arkush.seabattle.SeaBattle;
import org.pf4j.Extension;

/** It builds a fresh answer, and its rulings read the battle as it stands when they are asked. */
@Extension
public final class Echo implements HouseRule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of("echo", SeaBattle.ID);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.adjust(SeaBattle.ANSWER, (shot, answer, table) -> answer.kind().equals(Answer.MISS)
                ? new Answer("echo", answer.word(), answer.note())
                : answer);
        rules.replace(SeaBattle.EARNS_ANOTHER, (shot, table) -> ((Situation) table).state(Battle.class)
                .sea(shot.shooter().opponent()).shots().size() % 3 != 2);
        rules.react(SeaActions.TURN_STARTS, (event, now) -> List.<Action>of(
                Event.of("tally").with("shots", now.state(Battle.class).sea(event.seat()).shots().size())));
    }
}
