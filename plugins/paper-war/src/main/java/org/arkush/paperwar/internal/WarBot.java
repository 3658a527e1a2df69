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
 * Keeps at the unit nearest to its last print, and corrects from its earlier dots. At the gentle level it does so only
 * to catch up.
 */
@Extension
public final class WarBot extends SheetBot<WarView> {
    /**
     * Level with its opponent, it lets this share of stray shots hit what they may, and so wins about 3 games in 10.
     */
    private static final double CARELESS = 0.4;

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
        } else if (lead == 0 && dice.fraction() < CARELESS) {
            shot = Sheet.half(seat).anyPoint(dice);
        } else {
            shot = wide(seat, enemies, view.dotSize(), dice);
        }
        return Optional.of(new Move(PaperWarGame.FIRE, shot.toString()));
    }

    private static Point aimed(Seat seat, War war, Hand hand, Terms terms, Dice dice) {
        List<Placed> enemies =
                war.living(seat.opponent()).stream().map(Unit::place).toList();
        // A rule may shield a unit for a while, which shows only in dots that touch it and do nothing.
        List<Dot> idle = terms.isAmended(PaperWar.HARMS) ? war.missesInARow(seat) : List.of();
        List<Placed> open =
                idle.isEmpty() ? enemies : highest(enemies, unit -> -touches(idle, Targets.exposed(unit, war, terms)));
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

    private static Point wide(Seat seat, List<Unit> enemies, double dot, Dice dice) {
        return Stream.generate(() -> Sheet.half(seat).anyPoint(dice))
                .limit(TRIES_TO_MISS)
                .filter(point -> enemies.stream()
                        .noneMatch(unit ->
                                unit.place().box().touches(Box.sized(dot, dot).at(Sheet.mirror(point)))))
                .findFirst()
                .orElseGet(() -> Sheet.half(seat).anyPoint(dice));
    }
}
