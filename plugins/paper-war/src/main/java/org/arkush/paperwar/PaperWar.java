package org.arkush.paperwar;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Terms;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Situation;
import org.arkush.api.rules.Term;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Contact;
import org.arkush.foldedsheet.Outline;
import org.arkush.foldedsheet.Placed;
import org.arkush.paperwar.internal.ArmyOptions;
import org.arkush.paperwar.internal.Combat;
import org.arkush.paperwar.internal.OwnUnits;
import org.arkush.paperwar.internal.PaperWarGame;
import org.arkush.paperwar.internal.Targets;
import org.arkush.paperwar.internal.UnitShapes;
import org.arkush.paperwar.internal.WarState;

/** Paper war's units and options, the questions that it asks its rulebook, and its actions. */
public final class PaperWar {
    public static final String ID = "paper-war";

    public static final Token INFANTRY = UnitShapes.infantry();
    public static final Token TANK = UnitShapes.tank();
    public static final Token PLANE = UnitShapes.plane();
    public static final Token BOAT = UnitShapes.boat();
    public static final Token HEADQUARTERS = UnitShapes.headquarters();

    public static final Option<Double> DOT =
            Option.length("dot", 1, PaperWarGame.WIDEST_DOT).orElse(4.0);
    public static final Option<Integer> SHOTS = Option.range("shots", 1, 9).orElse(1);
    public static final Option<Boolean> AGAIN = Option.flag("again").orElse(false);

    /** A seat's dot has harmed nothing. */
    @EventKind("seat")
    public static final String MISS = "miss";

    /** A seat has damaged an enemy unit of this kind. */
    @EventKind({"seat", "unit"})
    public static final String HIT = "hit";

    /** A seat has destroyed an enemy unit of this kind. */
    @EventKind({"seat", "unit"})
    public static final String DESTROYED = "destroyed";

    /** The cue at the start of a seat's turn. */
    @EventKind("seat")
    public static final String TURN_STARTS = "paper-war.turn-starts";

    /** The cue at the end of a seat's turn, unless an army has been wiped out. */
    @EventKind("seat")
    public static final String TURN_ENDS = "paper-war.turn-ends";

    /** Which units has this side? A house rule may add kinds of its own. */
    public static final Term<Seat, List<Token>> UNITS =
            Term.of("paper-war.question.units", ArmyOptions::units).shared();

    /** How many dots must touch a unit of this kind to destroy it? */
    public static final Term<Token, Integer> HITS_TO_DESTROY =
            Term.of("paper-war.question.hits-to-destroy", OwnUnits::hitsToDestroy);

    /**
     * Which part of a unit of this kind, measured as its shapes are, is alone open to harm? It is marked on the sheet.
     * With no shapes, all of the unit is.
     */
    public static final Term<Token, List<Shape>> WEAK_SPOT =
            Term.of("paper-war.question.weak-spot", OwnUnits::weakSpot).shared();

    /** How many shots has this turn? It is asked as the turn starts, and its subject is the shooter. */
    public static final Ruling<WarTurn, Integer> SHOTS_IN_TURN = Ruling.of(
            "paper-war.question.shots-in-turn", WarTurn::shooter, (turn, table) -> table.get(SHOTS, turn.shooter()));

    /**
     * How many millimetres across are this turn's dots? It is asked as the turn starts, and its subject is the shooter.
     */
    public static final Ruling<WarTurn, Double> DOT_SIZE =
            Ruling.of("paper-war.question.dot-size", WarTurn::shooter, (turn, table) -> table.get(DOT, turn.shooter()));

    /** Where does this dot print? Its subject is the shooter. */
    public static final Ruling<Dot, Point> LANDS =
            Ruling.of("paper-war.question.lands", Dot::shooter, (dot, table) -> dot.printed());

    /** Does this dot harm this unit? Its subject is the unit's kind. */
    public static final Ruling<Blow, Boolean> HARMS = Ruling.of(
            "paper-war.question.harms",
            blow -> blow.unit().place().token(),
            (blow, table) -> Contact.between(blow.dot().ink(), blow.exposed()));

    /** Whose turn follows this seat's? */
    public static final Ruling<Seat, Seat> NEXT =
            Ruling.of("paper-war.question.next", (seat, table) -> seat.opponent());

    /** For the computer: which point of a unit of this kind, measured as its shapes are, is the one to aim at? */
    public static final Term<Token, Point> AIM = Term.of("paper-war.question.aim", Targets::middleOf);

    /**
     * For the computer: how much is a unit of this kind worth hitting? It aims only at those that are worth the most.
     */
    public static final Term<Token, Integer> WORTH = Term.of("paper-war.question.worth", (kind, terms) -> 1);

    /** Does this shot earn another? Its subject is the shooter. */
    public static final Ruling<Dot, Boolean> EARNS_ANOTHER = Ruling.of(
            "paper-war.question.earns-another",
            Dot::shooter,
            (dot, table) -> table.get(AGAIN, dot.shooter()) && dot.struck());

    /** Is the war over, and who has won? It is asked once both armies are ready. */
    public static final Ruling<War, Optional<Status.Over>> OUTCOME = Ruling.of(
            "paper-war.question.outcome",
            (war, table) -> table.seats().stream()
                    .filter(seat -> war.living(seat.opponent()).isEmpty())
                    .findFirst()
                    .map(Status::wonBy));

    private PaperWar() {}

    /** Each kind of unit that a side may place at the start of the set-up, once. */
    public static List<Token> kindsOf(Seat side, Terms terms) {
        return ArmyOptions.armyOf(side, terms).kinds();
    }

    /**
     * Adds a house rule's move to the secret set-up, such as buying or drawing units. A side may make it any number of
     * times until it is ready, and need not wait for the other. Tell its events to that side alone.
     *
     * @param prompts what a side that is not yet ready is offered, after the game's own prompts
     */
    public static void addSetUpStep(
            Amendments rules, String verb, BiFunction<Seat, Situation, List<Prompt>> prompts, Amendments.Play play) {
        rules.add(verb, (side, move, now) -> {
            now.state(War.class).muster().requireSettingUp(side);
            return play.play(side, move, now);
        });
        rules.draw(
                (now, viewer) -> viewer.seat()
                        .filter(side -> !now.state(War.class).muster().ready().contains(side))
                        .map(side -> prompts.apply(side, now))
                        .orElse(List.of()),
                (own, scene) -> new Scene(scene.panels(), scene.status(), Immutables.joined(scene.prompts(), own)));
    }

    /**
     * Gives a side these units to place, in place of its army so far. Those that it has placed stay, if the new army has
     * them. Only that side learns of it until both are ready. It is refused once that side is ready, and if the units
     * do not fit its half.
     */
    public static Action enlist(Seat side, List<Token> units) {
        return new Action.Change<>(WarState.class, (war, table) -> {
            Army army = new Army(side, units, List.of());
            OwnUnits.check(army, table);
            return Step.to(war.withMuster(war.muster().enlisting(army)));
        });
    }

    /**
     * Has a side's units of one kind look like a drawing, measured as the kind's shapes are, and be hit inside its
     * outline. An empty one brings the kind's own look back. They stay of that kind, and keep its box and weak spot.
     * Until both armies are ready, only that side sees it.
     */
    public static Action redraw(Seat side, Token kind, Drawing drawing) {
        return new Action.Change<>(WarState.class, (war, table) -> {
            List<Shape> shapes = drawing.isEmpty()
                    ? List.of()
                    : Immutables.joined(Outline.around(drawing), table.ask(WEAK_SPOT, kind));
            return Step.to(war.withMuster(war.muster().redrawing(side, kind, shapes)));
        });
    }

    /** Fires as the seat to move does: with this turn's dot, and using a shot up unless it earns another. */
    public static Action takeShot(Seat shooter, Point drawn) {
        return new Action.Change<>(WarState.class, (war, table) -> Combat.shootInTurn(war, shooter, drawn, table));
    }

    /** Draws a dot of any size on a seat's half and folds, in turn or not, and uses nothing up. */
    public static Action fire(Seat shooter, Point drawn, double size) {
        return new Action.Change<>(WarState.class, (war, table) -> Combat.shoot(war, shooter, drawn, size, table));
    }

    /** Gives a unit one hit, as its enemy's dot would. Nothing happens if it is destroyed already. */
    public static Action strike(Unit unit) {
        return new Action.Change<>(WarState.class, (war, table) -> Combat.strike(war, unit.place(), table));
    }

    /** Uses up one of this seat's shots, and ends its turn if that was the last. Nothing happens out of turn. */
    public static Action spendShot(Seat shooter) {
        return new Action.Change<>(
                WarState.class,
                (war, table) -> war.shooter().equals(shooter) && war.shotsLeft() > 1
                        ? Step.to(war.withShotsLeft(war.shotsLeft() - 1))
                        : Combat.endTurn(war, shooter, table));
    }

    /** Ends this seat's turn. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat shooter) {
        return new Action.Change<>(WarState.class, (war, table) -> Combat.endTurn(war, shooter, table));
    }

    /** Brings a new unit onto the sheet. It is refused where it has no room. */
    public static Action addUnit(Placed place) {
        return new Action.Change<>(WarState.class, (war, table) -> {
            place.requireClearOf(
                    war.living(place.side()).stream().map(Unit::place).toList());
            return Step.to(war.withUnits(Immutables.plus(war.units(), new Unit(place, 0, false))));
        });
    }

    /**
     * Puts another unit in the place of one: the same unit moved, say, or mended. It is refused where it has no room.
     */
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
