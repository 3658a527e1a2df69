package org.arkush.seabattle.internal.bots;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.arkush.api.Dice;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.layout.Deduction;
import org.arkush.seabattle.internal.layout.HeadHunt;

/** The ways in which a bot can choose among the cells that it may fire at. */
final class Aim {
    private final List<Cell> allowed;
    private final Set<Cell> fresh;
    private final Map<Cell, Long> shots;
    private final Deduction deduction;
    private final boolean hitsAreFree;
    private final Dice dice;

    Aim(List<Cell> allowed, BattleView.Chart enemy, Terms terms, Dice dice) {
        this.allowed = allowed;
        this.fresh = new HashSet<>(allowed);
        enemy.shots().forEach(fresh::remove);
        this.shots = enemy.shots().stream().collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
        this.deduction = new Deduction(enemy, terms);
        this.hitsAreFree = terms.isStandard(SeaBattle.EARNS_ANOTHER)
                && terms.get(SeaBattle.AGAIN, enemy.owner().opponent());
        this.dice = dice;
    }

    /** With no thought at all. */
    Cell anywhere() {
        return dice.pick(allowed);
    }

    /** Finishes a wounded ship if there is one, and otherwise fires anywhere that a ship can be. */
    Cell plausibly() {
        return certainHit().orElseGet(() -> dice.pick(deduction.wounds().isEmpty() ? possible() : besideWounds()));
    }

    /** Where the most berths cross. */
    Cell densely() {
        return deadly(HeadHunt::damage).or(this::certainHit).orElseGet(() -> bestBy(deduction.density()));
    }

    /** Where a shot does most to shorten the whole hunt. */
    Cell shrewdly() {
        return deadly((hunt, cell) -> hunt.worth(cell, hitsAreFree))
                .or(this::certainHit)
                .orElseGet(() -> bestBy(deduction.worth()));
    }

    /** Where a ship is least likely, which is a sure miss if there is one to be had. */
    Cell kindly() {
        if (fresh.isEmpty()) {
            return plausibly();
        }
        List<Cell> water = freshAmong(deduction.untriedWater());
        return water.isEmpty()
                ? Collections.min(dice.shuffled(possible()), Comparator.comparingDouble(deduction.density()))
                : dice.pick(water);
    }

    /** Where ships have vital cells, any other hit is worth little. */
    private Optional<Cell> deadly(ToDoubleBiFunction<HeadHunt, Cell> score) {
        return deduction
                .headHunt()
                .flatMap(hunt -> dice.shuffled(freshAmong(allowed)).stream()
                        .filter(cell -> hunt.damage(cell) > 0)
                        .max(Comparator.comparingDouble(cell -> score.applyAsDouble(hunt, cell))));
    }

    private Cell bestBy(ToDoubleFunction<Cell> score) {
        Cell best = Collections.max(dice.shuffled(possible()), Comparator.comparingDouble(score));
        return score.applyAsDouble(best) > 0 ? best : plausibly();
    }

    /** Where one hit does not sink a cell, wounds come round again in turn with the open cells, the least hit first. */
    private Optional<Cell> certainHit() {
        List<Cell> unhit = freshAmong(deduction.wounds());
        List<Cell> sure = unhit.isEmpty() && dice.below(2) == 0 ? leastShot(deduction.wounds()) : unhit;
        return sure.isEmpty() ? Optional.empty() : Optional.of(dice.pick(sure));
    }

    private List<Cell> leastShot(List<Cell> cells) {
        List<Cell> open = cells.stream().filter(allowed::contains).toList();
        long fewest = open.stream()
                .mapToLong(cell -> shots.getOrDefault(cell, 0L))
                .min()
                .orElse(0);
        return open.stream()
                .filter(cell -> shots.getOrDefault(cell, 0L) == fewest)
                .toList();
    }

    private List<Cell> besideWounds() {
        ToDoubleFunction<Cell> density = deduction.density();
        List<Cell> wounds = deduction.wounds();
        List<Cell> beside = deduction.open().stream()
                .filter(allowed::contains)
                .filter(cell -> cell.beside().stream().anyMatch(wounds::contains))
                .toList();
        return firstOf(List.of(
                leastShot(beside.stream()
                        .filter(cell -> density.applyAsDouble(cell) > 0)
                        .toList()),
                freshAmong(beside),
                possible()));
    }

    /** A house rule may have told untruths, so that nothing seems possible; then any shot will do. */
    private List<Cell> possible() {
        return firstOf(List.of(
                freshAmong(deduction.open()),
                freshAmong(deduction.wounds()),
                leastShot(deduction.open()),
                leastShot(allowed)));
    }

    private List<Cell> freshAmong(List<Cell> cells) {
        return cells.stream().filter(fresh::contains).toList();
    }

    private static List<Cell> firstOf(List<List<Cell>> choices) {
        return choices.stream().filter(cells -> !cells.isEmpty()).findFirst().orElseThrow();
    }
}
