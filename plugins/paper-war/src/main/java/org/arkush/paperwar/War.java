package org.arkush.paperwar;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Muster;
import org.arkush.paperwar.internal.ArmyOptions;

/** The state of a war, as house rules read it. A viewer gets the same without the other side's secret set-up. */
public interface War {
    Muster muster();

    /** Both sides' units, destroyed ones too; none until both armies are ready. */
    List<Unit> units();

    /** Every shot so far, in order. */
    List<Dot> dots();

    /** Whose turn it is once both armies are ready. */
    Seat shooter();

    /** How many shots are left in this turn. */
    default int shotsLeft() {
        return 1;
    }

    /** What a side has to place: the army that it has {@linkplain PaperWar#enlist enlisted}, or else its usual one. */
    default Army armyOf(Seat side, Terms terms) {
        return muster().enlistedBy(side).orElseGet(() -> ArmyOptions.armyOf(side, terms));
    }

    default List<Unit> living(Seat side) {
        return units().stream()
                .filter(unit -> unit.place().side().equals(side) && !unit.destroyed())
                .toList();
    }

    /** One seat's shots so far, in order. */
    @Internal
    default List<Dot> dotsOf(Seat shooter) {
        return dots().stream().filter(dot -> dot.shooter().equals(shooter)).toList();
    }

    /** One seat's shots since its last that harmed anything. */
    @Internal
    default List<Dot> missesInARow(Seat shooter) {
        List<Dot> own = dotsOf(shooter);
        return own.subList(own.stream().map(Dot::struck).toList().lastIndexOf(true) + 1, own.size());
    }
}
