package org.arkush.seabattle.internal.bots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.layout.Deduction;
import org.arkush.seabattle.internal.layout.VitalCellTargeting;

/**
 * The bot's strategies for choosing a cell of one sea. Among that sea's cells, it prefers those that are good on the
 * other seas that the shot falls on.
 */
final class Targeting {
    private final List<Cell> allowed;
    private final Set<Cell> fresh;
    private final Map<Cell, Long> shots;
    private final Deduction deduction;
    private final boolean hitsAreFree;
    private final Dice dice;
    private final List<Targeting> otherSeas = new ArrayList<>();

    private Targeting(List<Cell> allowed, BattleView.Chart enemy, boolean hitsAreFree, Terms terms, Dice dice) {
        this.allowed = allowed;
        this.fresh = new HashSet<>(allowed);
        enemy.shots().forEach(fresh::remove);
        this.shots = enemy.shots().stream().collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
        this.deduction = new Deduction(enemy, terms);
        this.hitsAreFree = hitsAreFree;
        this.dice = dice;
    }

    /** Aims at the sea where a hit is surest, and at any of them if they are alike. It is empty if no cell is open. */
    static Optional<Targeting> of(BattleView view, List<Cell> offered, Terms terms, Dice dice) {
        Seat seat = view.viewer().seat().orElseThrow();
        // The rules that give salvos take the extra shot for a hit away.
        boolean hitsAreFree = terms.get(SeaBattle.AGAIN, seat) && !view.severalShots();
        List<Targeting> seas = new ArrayList<>();
        for (BattleView.Chart enemy : view.targetsOf(seat)) {
            List<Cell> open = Immutables.only(offered, Set.copyOf(terms.ask(SeaBattle.OPEN_CELLS, enemy))::contains);
            if (!open.isEmpty()) {
                seas.add(new Targeting(open, enemy, hitsAreFree, terms, dice));
            }
        }
        Optional<Targeting> chosen = dice.shuffled(seas).stream()
                .max(Comparator.comparing((Targeting sea) ->
                                !sea.freshAmong(sea.deduction.wounds()).isEmpty())
                        .thenComparing(sea -> !sea.deduction.wounds().isEmpty()));
        chosen.ifPresent(sea -> sea.otherSeas.addAll(Immutables.minus(seas, sea)));
        return chosen;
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
        return vitalShot(VitalCellTargeting::damage).or(this::certainHit).orElseGet(() -> bestBy(Deduction::density));
    }

    /** The cell where a shot does most to shorten the whole hunt. */
    Cell byLookahead() {
        return vitalShot((vitals, cell) -> vitals.worth(cell, hitsAreFree))
                .or(this::certainHit)
                .orElseGet(() -> bestBy(Deduction::worth));
    }

    /** The cell least likely to hold a ship, which is a certain miss if there is one. */
    Cell likelyMiss() {
        if (fresh.isEmpty()) {
            return huntAndTarget();
        }
        List<Cell> water = freshAmong(deduction.untriedWater());
        return Collections.min(
                dice.shuffled(water.isEmpty() ? possible() : water),
                Comparator.comparingDouble(onEverySea(Deduction::density)));
    }

    /** The best shot at a vital cell, if the ships have any. Other hits on such ships are worth little. */
    private Optional<Cell> vitalShot(ToDoubleBiFunction<VitalCellTargeting, Cell> score) {
        ToDoubleFunction<Cell> elsewhere = onOtherSeas(sea -> {
            Optional<VitalCellTargeting> vitals = sea.vitalCellTargeting();
            return cell -> vitals.isPresent() ? score.applyAsDouble(vitals.get(), cell) : 0;
        });
        return deduction
                .vitalCellTargeting()
                .flatMap(vitals -> dice.shuffled(freshAmong(allowed)).stream()
                        .filter(cell -> vitals.damage(cell) > 0)
                        .max(Comparator.comparingDouble(
                                cell -> score.applyAsDouble(vitals, cell) + elsewhere.applyAsDouble(cell))));
    }

    private Cell bestBy(Function<Deduction, ToDoubleFunction<Cell>> scoring) {
        ToDoubleFunction<Cell> score = onEverySea(scoring);
        Cell best = Collections.max(dice.shuffled(possible()), Comparator.comparingDouble(score));
        return score.applyAsDouble(best) > 0 ? best : huntAndTarget();
    }

    private ToDoubleFunction<Cell> onEverySea(Function<Deduction, ToDoubleFunction<Cell>> scoring) {
        ToDoubleFunction<Cell> here = scoring.apply(deduction);
        ToDoubleFunction<Cell> elsewhere = onOtherSeas(scoring);
        return cell -> here.applyAsDouble(cell) + elsewhere.applyAsDouble(cell);
    }

    /** The sum of a cell's scores on the other seas where it has not been fired at. */
    private ToDoubleFunction<Cell> onOtherSeas(Function<Deduction, ToDoubleFunction<Cell>> scoring) {
        Map<Cell, Double> sums = new HashMap<>();
        for (Targeting sea : otherSeas) {
            ToDoubleFunction<Cell> score = scoring.apply(sea.deduction);
            sea.fresh.forEach(cell -> sums.merge(cell, score.applyAsDouble(cell), Double::sum));
        }
        return cell -> sums.getOrDefault(cell, 0.0);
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
