package org.arkush.seabattle;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;
import org.arkush.seabattle.internal.Firing;
import org.arkush.seabattle.internal.Labels;
import org.arkush.seabattle.internal.StandardAnswers;
import org.arkush.seabattle.internal.StandardHulls;
import org.arkush.seabattle.internal.Volleys;
import org.arkush.seabattle.internal.fleet.OwnShips;

/** Sea battle's options, and the questions that it asks its rulebook. Its actions are in {@link SeaActions}. */
public final class SeaBattle {
    public static final String ID = "sea-battle";

    /** The values of the option {@link #SHAPES}. */
    public enum Shapes {
        STRAIGHT,
        BENT
    }

    /** The stages in which {@link #ANSWER} is adjusted. */
    public enum AnswerStage {
        /** What lies in the cell itself. */
        CELL,
        /** What the shot shows of the cells around it. */
        SURROUNDINGS,
        /** Who gets to hear it. */
        TELLING
    }

    private static final int LONGEST_SIDE = 26;

    public static final Option<Integer> WIDTH =
            Option.range("width", 3, LONGEST_SIDE).orElse(10);
    public static final Option<Integer> HEIGHT =
            Option.range("height", 3, LONGEST_SIDE).orElse(10);
    public static final Option<String> LABELS = Option.word("labels", Labels.NAMED, Labels::tidy)
            .orElse("republic")
            .presetFor(Option.Occasion.ENGLISH, "latin");
    public static final Option<List<Integer>> FLEET =
            Option.numbersOrNone("fleet", 1, LONGEST_SIDE).orElse(List.of(4, 3, 3, 2, 2, 2, 1, 1, 1, 1));

    /** Ships of any shape that players make up. They join the {@link #FLEET}. */
    public static final Option<List<OwnPiece>> OWN_SHIPS =
            Option.pieces("ships", OwnShips.COUNT, OwnShips.SHAPE, OwnShips.TOUCHING);

    public static final Option<Touching> TOUCHING =
            Option.choice("touching", Touching.class).orElse(Touching.NONE);
    public static final Option<Shapes> SHAPES =
            Option.choice("shapes", Shapes.class).orElse(Shapes.STRAIGHT);
    public static final Option<Boolean> AGAIN = Option.flag("again").orElse(true);

    /** Added to every turn, after {@link #SHOTS_IN_TURN} is answered. */
    public static final Option<Integer> EXTRA_SHOTS =
            Option.range("extra-shots", 0, Volleys.MAX_SHOTS).orElse(0);

    /** Added to a seat's first turn, after {@link #SHOTS_IN_TURN} is answered. */
    public static final Option<Integer> OPENING_SHOTS =
            Option.range("opening-shots", 0, Volleys.MAX_SHOTS).orElse(0);

    /** Which ships has this side, by size? Each of its own ships claims one of its size, or else stays out. */
    public static final Term<Seat, List<Integer>> SHIPS = Term.of(
            "sea-battle.question.ships",
            (seat, terms) -> Immutables.joined(terms.get(FLEET, seat), OwnShips.sizesOf(seat, terms)));

    /** Which shapes may a usual ship of this size have? */
    public static final Term<Integer, Hulls> HULLS = Term.<Integer, Hulls>of(
                    "sea-battle.question.hulls",
                    (size, terms) ->
                            terms.get(SHAPES) == Shapes.BENT ? StandardHulls.bent(size) : StandardHulls.straight(size))
            .shared();

    /** How closely may a ship of this size lie to others? Of two ships, the less strict answer holds. An own ship may overrule it. */
    public static final Term<Integer, Touching> TOUCHES =
            Term.of("sea-battle.question.touches", (size, terms) -> terms.get(TOUCHING));

    /** May a ship lie on these cells? Dealing, hints and bots keep to it. */
    public static final Term<Piece, Boolean> MAY_LIE = Term.of("sea-battle.question.may-lie", (ship, terms) -> true);

    /** Which cells of a ship that lies so sink it at one hit? The answer must go by its shape, and not by its place. */
    public static final Term<Piece, List<Cell>> VITAL =
            Term.of("sea-battle.question.vital", (ship, terms) -> List.of());

    /** Do its hits sink this ship? For an answer that goes by its owner or by the battle, amend {@link #STRIKES}. */
    public static final Term<Ship, Boolean> SINKS = Term.of(
            "sea-battle.question.sinks",
            (ship, terms) -> ship.wholeCells().isEmpty()
                    || !Collections.disjoint(ship.hits(), ship.vital())
                    || !Collections.disjoint(ship.hits(), terms.ask(VITAL, ship.place())));

    /**
     * What does this shot leave of the ship on its cell? With nothing, the ship is unharmed and the shot is a miss. Its
     * subject is the shooter.
     */
    public static final Ruling<Shot, Optional<Ship>> STRIKES =
            Ruling.of("sea-battle.question.strikes", Shot::shooter, (shot, table) -> shot.struck());

    /** May this side shoot at a cell a second time? */
    public static final Term<Seat, Boolean> SHOOTS_TWICE =
            Term.of("sea-battle.question.shoots-twice", (seat, terms) -> false);

    /**
     * At which cells of this sea, as an enemy knows it, may that enemy fire? The answer may go by the enemy's own
     * {@linkplain BattleView.Chart#viewersShips ships}. The question is also asked without those, and if that changes
     * the answer, others at a shared screen must look away from the shot.
     */
    public static final Term<BattleView.Chart, List<Cell>> OPEN_CELLS =
            Term.of("sea-battle.question.open-cells", Firing::usuallyOpen);

    /** Whose turn follows this seat's? A seat that is out is passed over. */
    public static final Ruling<Seat, Seat> NEXT =
            Ruling.of("sea-battle.question.next", (seat, table) -> table.after(seat));

    /** How many shots has this turn? It is asked as the turn starts, and its subject is the shooter. */
    public static final Ruling<Turn, Integer> SHOTS_IN_TURN =
            Ruling.of("sea-battle.question.shots-in-turn", Turn::shooter, (turn, table) -> 1);

    /** What is this shot answered? Its subject is the shooter; adjust it in an {@link AnswerStage}. */
    public static final Ruling<Shot, Answer> ANSWER =
            Ruling.of("sea-battle.question.answer", Shot::shooter, StandardAnswers::to);

    /** Does this shot earn another? If one call falls on several seas, one yes is enough. Its subject is the shooter. */
    public static final Ruling<Shot, Boolean> EARNS_ANOTHER = Ruling.of(
            "sea-battle.question.earns-another",
            Shot::shooter,
            (shot, table) -> table.get(AGAIN, shot.shooter()) && shot.damages());

    /** Is the battle over, and who has won? It is asked once all the fleets are placed. */
    public static final Ruling<Battle, Optional<Status.Over>> OUTCOME = Ruling.of(
            "sea-battle.question.outcome", (battle, table) -> lastAfloat(battle).map(Status::wonBy));

    private SeaBattle() {}

    /** The grid that every sea has. */
    public static Grid grid(Options options) {
        return new Grid(Labels.forWidth(options.get(LABELS), options.get(WIDTH)), options.get(HEIGHT));
    }

    /** The id of the panel that shows this side's sea. */
    public static String panelOf(Seat owner) {
        return "sea-" + owner.number();
    }

    private static Optional<Seat> lastAfloat(Battle battle) {
        List<Seat> afloat =
                Immutables.only(battle.stillIn(), seat -> !battle.sea(seat).isBeaten());
        // No fleet is left only if a house rule has let the battle go on. The lowest seat then wins.
        return afloat.size() > 1
                ? Optional.empty()
                : Immutables.joined(afloat, battle.stillIn()).stream().findFirst();
    }
}
