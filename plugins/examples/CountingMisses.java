// en: name = Counting misses
// en: about = A miss tells how many of the eight cells around it hold ships.
// en: count = {0} around
// uk: name = Промах із числом
// uk: about = На промах кажуть, скільки з восьми сусідніх клітинок зайнято кораблями.
// uk: count = навколо {0}
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.api.scene.*;
import org.arkush.seabattle.*;

public class CountingMisses implements HouseRule {
    @Override public RuleInfo info() { return RuleInfo.of("counting-misses", SeaBattle.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.adjust(SeaBattle.ANSWER.in(SeaBattle.AnswerStage.SURROUNDINGS), (shot, answer, table) -> {
            if (shot.struck().isPresent()) return answer;
            List<Cell> around = SeaBattle.grid(table).around(shot.cell());
            int count = shot.target().shipCellsAmong(around);
            Text said = Text.of("counting-misses.count", count);
            GridMark digit = GridMark.on(shot.cell(), new Figure.Writing("" + count), Ink.NEUTRAL, said);
            return answer.with("around", count).remarking(said).marked(digit).proving(Clue.exactly(count, around));
        });
    }
}
