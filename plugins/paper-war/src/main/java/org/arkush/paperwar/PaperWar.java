package org.arkush.paperwar;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;
import org.arkush.api.sheet.Token;
import org.arkush.paperwar.internal.ArmyOptions;
import org.arkush.paperwar.internal.Doodles;
import org.arkush.paperwar.internal.WarState;

/** Paper war's units and options, the questions that it asks its rulebook, and its actions. */
public final class PaperWar {
    public static final String ID = "paper-war";

    public static final Token INFANTRY = Doodles.infantry();
    public static final Token TANK = Doodles.tank();
    public static final Token PLANE = Doodles.plane();
    public static final Token BOAT = Doodles.boat();
    public static final Token HEADQUARTERS = Doodles.headquarters();

    public static final Option<Double> DOT = Option.length("dot", 1, 40).orElse(4.0);
    public static final Option<Boolean> AGAIN = Option.flag("again").orElse(false);

    /** Which units has this side? A house rule may add kinds of its own. */
    public static final Term<Seat, List<Token>> UNITS =
            Term.of("paper-war.question.units", (seat, terms) -> ArmyOptions.units(terms));

    /** How many dots must touch a unit of this kind to destroy it? */
    public static final Term<Token, Integer> HITS_TO_DESTROY =
            Term.of("paper-war.question.hits-to-destroy", (kind, terms) -> 1);

    /** Does this shot earn another? Its subject is the shooter. */
    public static final Ruling<Dot, Boolean> EARNS_ANOTHER = Ruling.of(
            "paper-war.question.earns-another", Dot::shooter, (dot, table) -> table.get(AGAIN) && dot.struck());

    /** Is the war over, and who has won? It is asked once both armies are ready. */
    public static final Ruling<War, Optional<Status.Over>> OUTCOME = Ruling.of(
            "paper-war.question.outcome",
            (war, table) -> table.seats().stream()
                    .filter(seat -> war.living(seat.opponent()).isEmpty())
                    .findFirst()
                    .map(Status::wonBy));

    private PaperWar() {}

    /** Ends this seat's turn. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat shooter) {
        return new Action.Change<>(
                WarState.class,
                (war, table) -> Step.to(war.shooter().equals(shooter) ? war.withShooter(shooter.opponent()) : war));
    }

    /** Puts another unit in the place of one: the same unit moved, say, or mended. It is refused where it has no room. */
    public static Action replaceUnit(Unit old, Unit replacement) {
        return new Action.Change<>(WarState.class, (war, table) -> {
            replacement
                    .place()
                    .requireClearOf(war.living(old.place().side()).stream()
                            .filter(unit -> !unit.equals(old))
                            .map(Unit::place)
                            .toList());
            return Step.to(war.withUnits(war.units().stream()
                    .map(unit -> unit.equals(old) ? replacement : unit)
                    .toList()));
        });
    }
}
