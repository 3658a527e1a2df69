// en: name = Planes
// en: about = In place of ships each side hides three planes, and a hit on the head brings one down at once.
// uk: name = Літаки
// uk: about = Замість кораблів кожен ховає три літаки. Влучання в кабіну збиває літак одразу.
import java.util.*;
import org.arkush.api.grid.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.seabattle.*;

public class Planes implements HouseRule {
    static final Piece PLANE = Piece.drawn("..X../XXXXX/..X../.XXX.");
    static final Cell HEAD = new Cell(2, 0);

    @Override public RuleInfo info() { return RuleInfo.of("planes", SeaBattle.ID).forAnySeats(); }

    @Override public void amend(Amendments rules, Options options) {
        rules.replace(SeaBattle.SHIPS, seat -> Collections.nCopies(3, PLANE.size()));
        rules.replace(SeaBattle.HULLS, size -> Hulls.of(PLANE));
        rules.replace(SeaBattle.VITAL, plane -> plane.locate(HEAD, PLANE));
        // A plane that is only wounded was not hit on the head, and hints and bots should know it.
        rules.adjust(SeaBattle.ANSWER, (shot, answer, table) ->
                answer.is(Answer.HIT) ? answer.proving(Clue.vital(shot.cell(), false)) : answer);
    }
}
