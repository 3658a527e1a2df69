package org.arkush.pencilwars;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arkush.api.Action;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;
import org.arkush.api.sheet.Token;
import org.arkush.pencilwars.internal.SkirmishState;
import org.arkush.pencilwars.internal.TroopOptions;

/** Pencil wars' options, the questions that it asks its rulebook, its events and its actions. */
public final class PencilWars {
    public static final String ID = "pencil-wars";
    /** The answer for a number of orders that has no limit. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** The kind of the event that opens a seat's turn. */
    public static final String TURN_STARTS = "turn";
    /** The kind of the event that the wounds of a fold follow. {@link Skirmish#landed} has its attacks. */
    public static final String FOLDED = "folded";

    public static final Option<Integer> OPENING = Option.range("opening", 0, 20).orElse(3);
    public static final Option<Integer> PATIENCE =
            Option.range("patience", 1, 200).orElse(20);

    /** Which soldiers has this side? A house rule may bring troops of its own. */
    public static final Term<Seat, List<Recruit>> ARMY =
            Term.of("pencil-wars.question.army", (seat, terms) -> TroopOptions.army(terms));

    /** What else does this side place in set-up? The game only keeps its place, in {@link Skirmish#muster}. */
    public static final Term<Seat, List<Token>> LANDMARKS =
            Term.of("pencil-wars.question.landmarks", (seat, terms) -> List.of());

    /** How many attacks has the match's first turn? */
    public static final Term<Seat, Integer> OPENING_ATTACKS =
            Term.of("pencil-wars.question.opening", (seat, terms) -> terms.get(OPENING));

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

    /** Is the match over, and who has won? It is asked after each fold, before the next turn starts. */
    public static final Ruling<Skirmish, Optional<Status.Over>> OUTCOME =
            Ruling.of("pencil-wars.question.outcome", PencilWars::byHealth);

    private PencilWars() {}

    /** Gives a living soldier health back, up to full. Limbs stay as they are. */
    public static Action heal(Soldier soldier, int health) {
        return change(soldier, now -> now.isAlive() ? now.withHealth(now.health() + health) : now);
    }

    /** Changes one soldier, given as it then stands. Whether it still has room where it is, is for the rule to see to. */
    public static Action change(Soldier soldier, UnaryOperator<Soldier> change) {
        return new Action.Change<>(
                SkirmishState.class,
                (skirmish, table) -> Step.to(skirmish.withSoldiers(skirmish.soldiers().stream()
                        .map(each -> each.is(soldier) ? change.apply(each) : each)
                        .toList())));
    }

    private static Optional<Status.Over> byHealth(Skirmish skirmish, Table table) {
        int one = skirmish.living(Seat.ONE).stream().mapToInt(Soldier::health).sum();
        int two = skirmish.living(Seat.TWO).stream().mapToInt(Soldier::health).sum();
        if (one > 0 && two > 0 && skirmish.quietFolds() < table.get(PATIENCE)) {
            return Optional.empty();
        }
        return Optional.of(one == two ? Status.draw() : Status.wonBy(one > two ? Seat.ONE : Seat.TWO));
    }
}
