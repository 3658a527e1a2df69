// en: name = Rocket launcher
// en: about = Each side also has a launcher, which only a dot on its barrel destroys.
// en: unit = launcher
// uk: name = Ракетна установка
// uk: about = У кожного є ще ракетна установка. Її знищує тільки крапка на стволі.
// uk: unit = ракетна установка
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.api.sheet.*;
import org.arkush.foldedsheet.*;
import org.arkush.paperwar.*;

public class Launcher implements HouseRule {
    static final Token LAUNCHER = new Token("launcher", Text.of("launcher.unit"), Box.sized(26, 18), List.of(
            Shape.line(2.5, -6, 0, 11, -7), Shape.area(-12, 1, 8, 1, 8, 5, -12, 5),
            Shape.ring(-8, 7, 4), Shape.ring(4, 7, 4)), true);

    @Override public RuleInfo info() { return RuleInfo.of("launcher", PaperWar.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.adjust(PaperWar.UNITS, (seat, units, terms) -> Immutables.plus(units, LAUNCHER));
        rules.replace(PaperWar.HARMS.about(LAUNCHER), (blow, table) ->
                Contact.between(blow.dot().ink(), blow.unit().place().shapes().subList(0, 1)));
        rules.replace(PaperWar.AIM.about(LAUNCHER), kind -> new Point(3, -4));
    }
}
