package org.arkush.pencilwars;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Placed;
import org.arkush.pencilwars.internal.Armies;
import org.arkush.pencilwars.internal.Ordering;
import org.arkush.pencilwars.internal.SkirmishState;
import org.arkush.pencilwars.internal.TroopOptions;
import org.arkush.pencilwars.internal.Wounding;

/** Pencil wars' options, the questions that it asks its rulebook, its events and its actions. */
public final class PencilWars {
    public static final String ID = "pencil-wars";
    /** The answer for a number of orders or turns that has no limit. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** A seat's turn starts. */
    @EventKind("seat")
    public static final String TURN_STARTS = "turn";

    /** A seat has ordered a soldier to move, strike or shoot. */
    @EventKind({"seat", "soldier", "order"})
    public static final String ORDERED = "ordered";

    /** A seat has taken back its last order, and that alone. */
    @EventKind("seat")
    public static final String UNDONE = "undone";

    /** A seat has ended its turn, and the fold waits for the other. */
    @EventKind("seat")
    public static final String ORDERS_GIVEN = "orders-given";

    /** The sheet is folded, and its wounds follow. {@link Skirmish#landed} has its attacks. */
    @EventKind("reveals")
    public static final String FOLDED = "folded";

    /** A soldier of this seat's is hit on the head. */
    @EventKind({"seat", "unit"})
    public static final String HEAD = "head";

    /** A soldier of this seat's is hit on an arm. */
    @EventKind({"seat", "unit"})
    public static final String ARM = "arm";

    /** A soldier of this seat's is hit on a leg. */
    @EventKind({"seat", "unit"})
    public static final String LEG = "leg";

    /** A soldier of this seat's is hit on the body, where the options let that wound. */
    @EventKind({"seat", "unit"})
    public static final String BODY = "body";

    /** A soldier of this seat's has died of its wounds. */
    @EventKind({"seat", "unit"})
    public static final String KILLED = "killed";

    /** The cue at the end of a seat's turn, after the fold, unless the match ends with it. */
    @EventKind("seat")
    public static final String TURN_ENDS = "pencil-wars.turn-ends";

    public static final Option<Integer> OPENING = Option.range("opening", 0, 20).orElse(3);
    public static final Option<Integer> PATIENCE =
            Option.range("patience", 1, 200).orElse(20);

    /** What a seat's standard and own troops get on top of their health. A rule's troop should add it too. */
    public static final Option<Integer> EXTRA_HEALTH =
            Option.range("extra-health", 0, TroopOptions.MAX_HEALTH).orElse(0);

    /** Which soldiers has this side? A house rule may bring troops of its own. */
    public static final Term<Seat, List<Recruit>> ARMY =
            Term.of("pencil-wars.question.army", (seat, terms) -> Armies.recruited(seat, terms));

    /** What else does this side place in set-up? The game only keeps its place, in {@link Skirmish#muster}. */
    public static final Term<Seat, List<Token>> LANDMARKS =
            Term.of("pencil-wars.question.landmarks", (seat, terms) -> List.of());

    /** Does a landmark of this kind stay out of the enemy's view after set-up? */
    public static final Term<Token, Boolean> STAYS_HIDDEN =
            Term.of("pencil-wars.question.stays-hidden", (kind, terms) -> false);

    /** May a soldier move to where this one stands? */
    public static final Term<Soldier, Boolean> MAY_STAND =
            Term.of("pencil-wars.question.may-stand", (soldier, terms) -> true);

    /** How many attacks has the match's first turn? */
    public static final Term<Seat, Integer> OPENING_ATTACKS =
            Term.of("pencil-wars.question.opening", (seat, terms) -> terms.get(OPENING, seat));

    /** Are this side's orders hidden until the fold? */
    public static final Term<Seat, Boolean> ORDERS_UNSEEN =
            Term.of("pencil-wars.question.orders-unseen", (seat, terms) -> false);

    /** Who gives orders before the next fold? It is asked with the seat whose turn it would be. */
    public static final Ruling<Seat, List<Seat>> GIVE_ORDERS =
            Ruling.of("pencil-wars.question.give-orders", (next, table) -> List.of(next));

    /** How many moves has this seat's turn? It is asked as the turn starts. */
    public static final Ruling<Seat, Integer> MOVES_IN_TURN =
            Ruling.of("pencil-wars.question.moves", (seat, table) -> UNLIMITED);

    /** How many attacks has this seat's turn? It is asked as the turn starts. */
    public static final Ruling<Seat, Integer> ATTACKS_IN_TURN =
            Ruling.of("pencil-wars.question.attacks", (seat, table) -> UNLIMITED);

    /** Where does this attack, which the fold has carried over, land? Its subject is the attacker's troop. */
    public static final Ruling<Attack, Attack> LANDS =
            Ruling.of("pencil-wars.question.lands", attack -> attack.by().troop(), (attack, table) -> attack);

    /** Which wounds does this attack give? Its subject is the attacker's troop. */
    public static final Ruling<Strike, List<Wound>> WOUNDS = Ruling.of(
            "pencil-wars.question.wounds", strike -> strike.attack().by().troop(), Wounding::usualFor);

    /** How much health does a hit of this attack take? Its subject is the attacker's troop. */
    public static final Ruling<Strike, Integer> DAMAGE = Ruling.of(
            "pencil-wars.question.damage",
            strike -> strike.attack().by().troop(),
            (strike, table) -> strike.attack().by().troop().damage());

    /**
     * For the computer: how much is this enemy worth hitting? Of those within reach, it attacks the one worth the most.
     */
    public static final Term<Soldier, Integer> WORTH = Term.of("pencil-wars.question.worth", (soldier, terms) -> 1);

    /**
     * For the computer: how much is this landmark worth hitting? If it is worth anything, the computer marches on the
     * enemy's, and goes for those who threaten its own.
     */
    public static final Term<Placed, Integer> LANDMARK_WORTH =
            Term.of("pencil-wars.question.landmark-worth", (landmark, terms) -> 0);

    /**
     * For the computer: which landmarks now heal the soldiers of their side who touch them? It takes its wounded to its
     * own, and attacks the enemy's. This is asked as a turn starts.
     */
    public static final Ruling<Skirmish, List<Placed>> SHELTERS =
            Ruling.of("pencil-wars.question.shelters", (skirmish, table) -> List.of());

    /**
     * Is the match over, and who has won? It is asked after each fold, before the next turn starts, and after each
     * {@link #wound}.
     */
    public static final Ruling<Skirmish, Optional<Status.Over>> OUTCOME =
            Ruling.of("pencil-wars.question.outcome", PencilWars::byHealth);

    private PencilWars() {}

    /** Orders a soldier to move, as its seat would. It is refused out of turn, and where that order would be. */
    public static Action move(Soldier soldier, Point place) {
        return ordering(soldier.side(), (orders, table) -> orders.move(soldier.id(), place));
    }

    /** Orders a soldier to attack this point of its own half, as its seat would. */
    public static Action attack(Soldier soldier, Point aim) {
        return ordering(soldier.side(), (orders, table) -> orders.attack(soldier.id(), aim));
    }

    /**
     * Uses up a soldier's attack, armed or not, or refuses if it has none. The orders so far can then not be taken
     * back.
     */
    public static Action spendAttack(Soldier soldier) {
        return ordering(soldier.side(), (orders, table) -> orders.spendAttack(soldier.id()));
    }

    /** Ends a seat's turn, and folds the sheet unless the other is still giving orders. It is refused out of turn. */
    public static Action fold(Seat side) {
        return ordering(side, Ordering::fold);
    }

    /** Gives these wounds at once, with their events and any deaths, and judges the end again. */
    public static Action wound(List<Wound> wounds) {
        return new Action.Change<>(SkirmishState.class, (skirmish, table) -> Wounding.inflict(skirmish, wounds, table));
    }

    /**
     * Brings a new soldier onto the sheet, under an id that its side has not had. It is refused where it has no room.
     */
    public static Action enlist(Seat side, Recruit recruit, Point at) {
        return new Action.Change<>(
                SkirmishState.class,
                (skirmish, table) -> Step.to(skirmish.joinedBy(Soldier.fresh(side, recruit, at, table))));
    }

    /** Gives a living soldier health back, up to full. Limbs stay as they are. */
    public static Action heal(Soldier soldier, int health) {
        return change(soldier, now -> now.isAlive() ? now.withHealth(now.health() + health) : now);
    }

    /**
     * Changes one soldier, given as it then stands. Whether it still has room where it is, is for the rule to see to. A
     * death gives no event and counts only at the next fold, so kill with {@link #wound}.
     */
    public static Action change(Soldier soldier, UnaryOperator<Soldier> change) {
        return new Action.Change<>(
                SkirmishState.class,
                (skirmish, table) -> Step.to(skirmish.withSoldiers(skirmish.soldiers().stream()
                        .map(each -> each.is(soldier) ? change.apply(each) : each)
                        .toList())));
    }

    private static Action ordering(Seat side, BiFunction<Ordering, Table, Step<SkirmishState>> order) {
        return new Action.Change<>(
                SkirmishState.class, (skirmish, table) -> order.apply(Ordering.of(side, skirmish, table), table));
    }

    private static Optional<Status.Over> byHealth(Skirmish skirmish, Table table) {
        ToIntFunction<Seat> health =
                side -> skirmish.living(side).stream().mapToInt(Soldier::health).sum();
        boolean bothStand = table.seats().stream().mapToInt(health).allMatch(left -> left > 0);
        return bothStand && skirmish.quietFolds() < table.get(PATIENCE)
                ? Optional.empty()
                : Optional.of(Status.wonByMost(table, health));
    }
}
