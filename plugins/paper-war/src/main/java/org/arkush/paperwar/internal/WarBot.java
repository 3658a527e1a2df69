package org.arkush.paperwar.internal;

import static java.util.Comparator.comparing;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Contact;
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.foldedsheet.SheetBot;
import org.arkush.paperwar.Dot;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.War;
import org.arkush.paperwar.WarView;
import org.pf4j.Extension;

/**
 * Aims at the unit nearest to where its last dot landed, and corrects its aim from earlier dots. The gentle level aims
 * only while it is behind.
 */
@Extension
public final class WarBot extends SheetBot<WarView> {
    /**
     * While the armies are equal, the gentle level fires this share of its shots at random and misses with the rest.
     * That wins about 3 games in 10.
     */
    private static final double RANDOM_SHOT_SHARE = 0.4;

    private static final int TRIES_TO_MISS = 20;

    public WarBot() {
        super(PaperWar.ID);
    }

    @Override
    protected Optional<Move> fight(WarView view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        Seat seat = view.viewer().seat().orElseThrow();
        List<Unit> enemies = view.war().living(seat.opponent());
        if (!prompts.get(0).verb().equals(PaperWarGame.FIRE) || enemies.isEmpty()) {
            return Optional.empty();
        }
        int lead = view.war().living(seat).size() - enemies.size();
        Point shot;
        if (level != Level.GENTLE || lead < 0) {
            shot = aimed(seat, view.war(), Hand.of(level), terms, dice);
        } else if (lead == 0 && dice.fraction() < RANDOM_SHOT_SHARE) {
            shot = Sheet.half(seat).anyPoint(dice);
        } else {
            shot = deliberateMiss(seat, enemies, view.dotSize(), dice);
        }
        return Optional.of(new Move(PaperWarGame.FIRE, shot.toString()));
    }

    private static Point aimed(Seat seat, War war, Hand hand, Terms terms, Dice dice) {
        List<Placed> enemies =
                war.living(seat.opponent()).stream().map(Unit::place).toList();
        // A house rule may shield a unit for a while. Avoid units that recent dots have touched without harm.
        List<Dot> harmless = war.missesInARow(seat);
        List<Placed> open = highest(enemies, unit -> -touches(harmless, Targets.exposed(unit, war, terms)));
        List<Point> targets = highest(open, unit -> terms.ask(PaperWar.WORTH, unit.token())).stream()
                .map(unit -> Targets.aimOn(unit, war, terms))
                .toList();
        List<Hand.Mark> earlier = war.dotsOf(seat).stream()
                .map(dot -> new Hand.Mark(dot.drawn(), dot.printed()))
                .toList();
        Point target = earlier.isEmpty()
                ? dice.pick(targets)
                : Collections.min(
                        targets, comparing(earlier.get(earlier.size() - 1).landed()::distanceTo));
        return Sheet.half(seat).nearestTo(hand.aimAt(target, earlier, dice));
    }

    private static List<Placed> highest(List<Placed> units, Function<Placed, Integer> score) {
        return units.stream()
                .collect(Collectors.groupingBy(score, TreeMap::new, Collectors.toList()))
                .lastEntry()
                .getValue();
    }

    private static int touches(List<Dot> dots, List<Shape> shapes) {
        return (int)
                dots.stream().filter(dot -> Contact.between(dot.ink(), shapes)).count();
    }

    private static Point deliberateMiss(Seat seat, List<Unit> enemies, double dot, Dice dice) {
        return Stream.generate(() -> Sheet.half(seat).anyPoint(dice))
                .limit(TRIES_TO_MISS)
                .filter(point -> enemies.stream()
                        .noneMatch(unit ->
                                unit.place().box().touches(Box.sized(dot, dot).at(Sheet.mirror(point)))))
                .findFirst()
                .orElseGet(() -> Sheet.half(seat).anyPoint(dice));
    }
}
