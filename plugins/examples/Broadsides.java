// en: name = Broadsides
// en: about = You may fire only in the rows where you have a ship afloat, until those rows have no cell left to fire at.
// uk: name = Бортовий залп
// uk: about = Стріляти можна лише в рядки, де стоїть ваш непотоплений корабель, доки в цих рядках є куди стріляти.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.seabattle.*;

public class Broadsides implements HouseRule {
    @Override public RuleInfo info() { return RuleInfo.of("broadsides", SeaBattle.ID).forAnySeats(); }

    @Override public void amend(Amendments rules, Options options) {
        rules.adjust(SeaBattle.OPEN_CELLS, (sea, open, terms) -> {
            List<Integer> rows = sea.viewersShips().stream().filter(ship -> !ship.sunk())
                    .flatMap(ship -> ship.place().cells().stream()).map(Cell::row).toList();
            List<Cell> inRange = Immutables.only(open, cell -> rows.contains(cell.row()));
            return inRange.isEmpty() ? open : inRange;
        });
    }
}
