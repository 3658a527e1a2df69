package org.arkush.pencilwars.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.Options;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Muster;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.Orders;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** Builds the prompts for the orders that a seat may still give in its turn. */
final class OrderPrompts {
    private static final int TRIES_FOR_ROOM = 20;

    private OrderPrompts() {}

    static List<Prompt> of(Orders orders, Skirmish skirmish, Terms terms) {
        List<Prompt> prompts = new ArrayList<>();
        List<Input.Spot.Barred> barred = new ArrayList<>();
        for (Soldier soldier : skirmish.living(orders.side())) {
            orders.barToAttacking(soldier)
                    .ifPresentOrElse(
                            reason -> barred.add(new Input.Spot.Barred(subject(soldier), false, reason)),
                            () -> prompts.add(
                                    prompt(Ordering.verbOf(soldier.troop()), soldier, attackOf(soldier, terms))));
            orders.barToMoving(soldier)
                    .ifPresentOrElse(
                            reason -> barred.add(new Input.Spot.Barred(subject(soldier), true, reason)),
                            () -> prompts.add(movePrompt(soldier, skirmish, terms)));
        }
        prompts.add(Prompt.of(Ordering.FOLD, Text.of("pencil-wars.fold"), new Input.None())
                .explaining(barred));
        if (orders.earlier().isPresent() && !orders.folded()) {
            Text undo = Text.of("pencil-wars.erase");
            prompts.add(Prompt.of(
                    Muster.ERASE, undo, new Input.Choice(List.of(new Input.Choice.Item(Ordering.LAST, undo)))));
        }
        return terms.ask(PencilWars.ORDERS_UNSEEN, orders.side())
                ? prompts
                : prompts.stream().map(Prompt::inPlainSight).toList();
    }

    static Input.Spot attackOf(Soldier soldier, Options options) {
        Weapons weapons = Weapons.of(soldier.side(), options);
        Box half = Sheet.half(soldier.side());
        Input.Spot spot = soldier.troop().weapon() == Troop.Weapon.CROSS
                ? Input.Spot.of(Sheet.PANEL, half, weapons.crossAt(new Point(0, 0)))
                        .reaching(soldier.at(), soldier.troop().reach())
                : Input.Spot.of(Sheet.PANEL, half, List.of(Shape.ring(0, 0, 2))).aiming(weapons.lineOf(soldier));
        return spot.by(subject(soldier));
    }

    static Input.Spot moveOf(Soldier soldier) {
        Placed atTheOrigin = soldier.movedTo(new Point(0, 0)).placed();
        return Input.Spot.of(Sheet.PANEL, Placed.room(soldier.side(), atTheOrigin.token()), atTheOrigin.shapes())
                .reaching(soldier.at(), soldier.troop().move())
                .by(subject(soldier))
                .carrying();
    }

    /** Some random places that the soldier can move to. */
    static Stream<Point> freeSpots(Soldier soldier, Skirmish skirmish, Terms terms, Dice dice) {
        Input.Spot step = moveOf(soldier);
        Box around = Box.sized(
                        2.5 * soldier.troop().move(), 2.5 * soldier.troop().move())
                .at(soldier.at());
        return Stream.generate(() -> step.nearestTo(around.anyPoint(dice)))
                .limit(TRIES_FOR_ROOM)
                .filter(place -> Ordering.mayGo(soldier, place, skirmish, terms));
    }

    private static Prompt movePrompt(Soldier soldier, Skirmish skirmish, Terms terms) {
        Input.Spot step = moveOf(soldier);
        return prompt(Ordering.MOVE, soldier, step)
                .suggesting(dice -> step.details(
                        freeSpots(soldier, skirmish, terms, dice).findFirst().orElse(soldier.at())));
    }

    private static Prompt prompt(String verb, Soldier soldier, Input.Spot spot) {
        return Prompt.of(verb, Text.of("pencil-wars." + verb, soldier.recruit().name()), spot);
    }

    /** The area that selects the soldier. It leaves out the arms, so that there is room to aim beside it. */
    private static Input.Spot.Subject subject(Soldier soldier) {
        Box trunk = soldier.box().roomFor(Box.sized(10, 0));
        return new Input.Spot.Subject(soldier.id(), soldier.recruit().name(), trunk);
    }
}
