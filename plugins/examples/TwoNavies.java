// en: name = Two navies
// en: about = Player 2 has five big ships in place of the usual fleet.
// uk: name = Два флоти
// uk: about = Гравець 2 замість звичайного флоту має п’ять великих кораблів.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.seabattle.*;

public class TwoNavies implements HouseRule {
    @Override public RuleInfo info() { return RuleInfo.of("two-navies", SeaBattle.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.replace(SeaBattle.SHIPS.about(Seat.TWO), seat -> List.of(5, 4, 4, 4, 3));
    }
}
