// en: name = Submarines
// en: about = A ship of one cell may touch any other. As it sinks, it fires back at the same cell of the other sea.
// en: others = {0} Submarines are the exception.
// uk: name = Підводні човни
// uk: about = Одноклітинний корабель може торкатися інших. Тонучи, він стріляє в ту саму клітинку чужого моря.
// uk: others = {0} Підводних човнів це не стосується.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.seabattle.*;

public class Submarines implements HouseRule {
    @Override public RuleInfo info() { return RuleInfo.of("submarines", SeaBattle.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.reword("touching", usual -> Text.of("submarines.others", usual));
        rules.replace(SeaBattle.TOUCHES.about(1), size -> Touching.ANY);
        rules.react(Answer.SUNK, (sunk, now) -> {
            Seat owner = sunk.seat().opponent();
            Cell cell = SeaBattle.grid(now).readCell(sunk.field("cell"));
            Ship ship = now.state(Battle.class).sea(owner).shipAt(cell).orElseThrow();
            return ship.size() == 1 && ship.hits().size() == 1 ? List.of(SeaActions.fire(owner, cell)) : List.of();
        });
    }
}
