// en: name = Land mines
// en: about = Each side hides two mines. A soldier whose attack touches one loses 1 health.
// en: mine = mine
// en: blast = {0} sets off a mine.
// uk: name = Мінне поле
// uk: about = Кожен ховає дві міни. Вояк, чия атака зачепила міну, втрачає 1 здоров’я.
// uk: mine = міна
// uk: blast = {0} зачіпає міну.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.api.scene.*;
import org.arkush.api.sheet.*;
import org.arkush.foldedsheet.*;
import org.arkush.pencilwars.*;

public class LandMines implements HouseRule {
    static final Text NAME = Text.of("land-mines.mine");
    static final Token MINE = new Token("mine", NAME, Box.sized(16, 16),
            List.of(Shape.ring(0, 0, 16), Shape.line(1, -4, -4, 4, 4), Shape.line(1, 4, -4, -4, 4)), false);

    @Override public RuleInfo info() { return RuleInfo.of("land-mines", PencilWars.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.adjust(PencilWars.LANDMARKS, (seat, others, terms) -> Immutables.joined(others, List.of(MINE, MINE)));
        rules.replace(PencilWars.STAYS_HIDDEN.about(MINE), mine -> true);
        rules.react(PencilWars.FOLDED, (fold, now) -> {
            List<Action> blasts = new ArrayList<>();
            for (Attack.Landed attack : now.state(Skirmish.class).landed()) {
                Soldier by = attack.landed().by();
                if (now.state(Skirmish.class).landmarks(MINE).stream().anyMatch(mine ->
                        !mine.side().equals(by.side()) && Contact.between(attack.landed().ink(), mine.shapes()))) {
                    Text told = Text.of("land-mines.blast", by.side());
                    blasts.add(Event.of("blast", by.side()).told(Audience.EVERYONE, told));
                    blasts.add(PencilWars.wound(List.of(Wound.onTheHead(by, 1))));
                }
            }
            return blasts;
        });
        rules.draw((now, viewer) -> now.state(Skirmish.class).landmarks(MINE).stream()
                        .filter(mine -> viewer.mayKnowSecretsOf(mine.side()))
                        .map(mine -> SheetMark.of(mine.shapes(), Ink.HINT, NAME)).toList(),
                (marks, scene) -> scene.withSheetMarks(Sheet.PANEL, marks));
    }
}
