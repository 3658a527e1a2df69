// en: name = Armour
// en: about = The first shot at each cell of the largest ship is called a miss, so a miss may be fired at again.
// uk: name = Броня
// uk: about = Перший постріл у кожну клітинку найбільшого корабля вважається промахом, тож туди можна стріляти вдруге.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.seabattle.*;

public class Armour implements HouseRule {
    @Override public RuleInfo info() { return RuleInfo.of("armour", SeaBattle.ID).forAnySeats(); }

    @Override public void amend(Amendments rules, Options options) {
        rules.adjust(SeaBattle.STRIKES, (shot, struck, table) -> struck.filter(ship -> shot.isRepeat()
                || ship.size() < Collections.max(table.ask(SeaBattle.SHIPS, shot.owner()))));
        rules.adjust(SeaBattle.ANSWER.in(SeaBattle.AnswerStage.CELL), (shot, answer, table) ->
                answer.is(Answer.MISS) && !shot.isRepeat() ? answer.provingNothing() : answer);
        rules.adjust(SeaBattle.OPEN_CELLS, (chart, open, terms) ->
                Immutables.joined(open, chart.doubtfulShots()).stream().distinct().toList());
    }
}
