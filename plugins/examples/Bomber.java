// en: name = Bomber
// en: about = While a side has a plane, the dot of its every fifth turn is 24 mm across.
// uk: name = Бомбардувальник
// uk: about = Доки в гравця є літак, кожного п’ятого ходу його крапка має 24 мм завширшки.
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.paperwar.*;

public class Bomber implements HouseRule {
    @Override public RuleInfo info() { return RuleInfo.of("bomber", PaperWar.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.adjust(PaperWar.DOT_SIZE, (turn, size, table) -> turn.number() % 5 == 0
                && turn.war().living(turn.shooter()).stream().anyMatch(Bomber::isPlane) ? 24.0 : size);
        // The computer should shoot the other side's bombers down first.
        rules.adjust(PaperWar.WORTH.about(PaperWar.PLANE), (kind, worth, terms) -> worth + 1);
    }

    static boolean isPlane(Unit unit) { return unit.place().token().equals(PaperWar.PLANE); }
}
