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
import org.arkush.seabattle.internal.layout.VitalCellTargeting;

/** The bot's strategies for choosing a cell to fire at. */
final class Targeting {
    private final List<Cell> allowed;
    private final Set<Cell> fresh;
    private final Map<Cell, Long> shots;
    private final Deduction deduction;
    private final boolean hitsAreFree;
    private final Dice dice;

    Targeting(List<Cell> allowed, BattleView.Chart enemy, Terms terms, Dice dice) {
        this.allowed = allowed;
        this.fresh = new HashSet<>(allowed);
        enemy.shots().forEach(fresh::remove);
        this.shots = enemy.shots().stream().collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
        this.deduction = new Deduction(enemy, terms);
        this.hitsAreFree = terms.isStandard(SeaBattle.EARNS_ANOTHER)
                && terms.get(SeaBattle.AGAIN, enemy.owner().opponent());
        this.dice = dice;
    }

    /** Any allowed cell. */
    Cell random() {
        return dice.pick(allowed);
    }

    /** Finishes a wounded ship if there is one, and otherwise fires anywhere that a ship can be. */
    Cell huntAndTarget() {
        return certainHit().orElseGet(() -> dice.pick(deduction.wounds().isEmpty() ? possible() : besideWounds()));
    }

    /** The cell that the most possible placements cover. */
    Cell byDensity() {
        return vitalShot(VitalCellTargeting::damage).or(this::certainHit).orElseGet(() -> bestBy(deduction.density()));
    }

    /** The cell where a shot does most to shorten the whole hunt. */
    Cell byLookahead() {
        return vitalShot((vitals, cell) -> vitals.worth(cell, hitsAreFree))
                .or(this::certainHit)
                .orElseGet(() -> bestBy(deduction.worth()));
    }

    /** The cell least likely to hold a ship, which is a certain miss if there is one. */
    Cell likelyMiss() {
        if (fresh.isEmpty()) {
            return huntAndTarget();
        }
        List<Cell> water = freshAmong(deduction.untriedWater());
        return water.isEmpty()
                ? Collections.min(dice.shuffled(possible()), Comparator.comparingDouble(deduction.density()))
                : dice.pick(water);
    }

    /** The best shot at a vital cell, if the ships have any. Other hits on such ships are worth little. */
    private Optional<Cell> vitalShot(ToDoubleBiFunction<VitalCellTargeting, Cell> score) {
        return deduction
                .vitalCellTargeting()
                .flatMap(vitals -> dice.shuffled(freshAmong(allowed)).stream()
                        .filter(cell -> vitals.damage(cell) > 0)
                        .max(Comparator.comparingDouble(cell -> score.applyAsDouble(vitals, cell))));
    }

    private Cell bestBy(ToDoubleFunction<Cell> score) {
        Cell best = Collections.max(dice.shuffled(possible()), Comparator.comparingDouble(score));
        return score.applyAsDouble(best) > 0 ? best : huntAndTarget();
    }

    /**
     * A cell known to hold a ship. If all are hit already, it sometimes repeats the least hit, since a rule may require
     * several hits.
     */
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
        return firstNonEmpty(List.of(
                leastShot(beside.stream()
                        .filter(cell -> density.applyAsDouble(cell) > 0)
                        .toList()),
                freshAmong(beside),
                possible()));
    }

    /** The cells that may hold a ship. If a house rule gave false clues and none is left, any allowed cell will do. */
    private List<Cell> possible() {
        return firstNonEmpty(List.of(
                freshAmong(deduction.open()),
                freshAmong(deduction.wounds()),
                leastShot(deduction.open()),
                leastShot(allowed)));
    }

    private List<Cell> freshAmong(List<Cell> cells) {
        return cells.stream().filter(fresh::contains).toList();
    }

    private static List<Cell> firstNonEmpty(List<List<Cell>> choices) {
        return choices.stream().filter(cells -> !cells.isEmpty()).findFirst().orElseThrow();
    }
}
