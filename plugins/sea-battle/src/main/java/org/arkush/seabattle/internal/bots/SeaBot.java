package org.arkush.seabattle.internal.bots;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.Placing;
import org.arkush.seabattle.internal.SeaBattleGame;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.layout.Deduction;
import org.arkush.seabattle.internal.layout.FleetOptimizer;
import org.pf4j.Extension;

/** Hides its fleet and aims its shots, and answers every other prompt with that prompt's own suggestion. */
@Extension
public final class SeaBot implements Bot<BattleView> {
    /**
     * While the fleets are equal, the gentle level fires this share of its shots at random and tries to miss with the
     * rest. That wins about 3 games in 10.
     */
    private static final double RANDOM_SHOT_SHARE = 0.25;

    @Override
    public String game() {
        return SeaBattle.ID;
    }

    @Override
    public Move choose(BattleView view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        Prompt usual = prompts.get(0);
        Seat seat = view.viewer().seat().orElseThrow();
        if (usual.verb().equals(SeaBattleGame.PLACE) && usual.input() instanceof Input.Pieces ships) {
            List<MarkedPiece> fleet = new FleetOptimizer(Fleet.of(seat, terms), terms).hide(triesToHide(level), dice);
            return new Move(usual.verb(), Placing.written(fleet, ships.grid()));
        }
        if (!usual.verb().equals(SeaBattleGame.FIRE) || !(usual.input() instanceof Input.Cells cells)) {
            return usual.suggest(dice);
        }
        Optional<Targeting> chosen = Targeting.of(view, cells.among(), terms, dice);
        if (chosen.isEmpty()) {
            return usual.suggest(dice);
        }
        Targeting targeting = chosen.get();
        Cell target = switch (level) {
            case GENTLE -> gentleShot(targeting, leadOf(seat, view, terms), dice);
            case EASY -> targeting.huntAndTarget();
            case NORMAL -> targeting.byDensity();
            case HARD -> targeting.byLookahead();
        };
        return new Move(usual.verb(), cells.grid().name(target));
    }

    private static int triesToHide(Level level) {
        return switch (level) {
            case GENTLE, EASY -> 0;
            case NORMAL -> 100;
            case HARD -> 1_500;
        };
    }

    /** For a small child: it aims while it is behind, and mostly misses otherwise. */
    private static Cell gentleShot(Targeting targeting, int lead, Dice dice) {
        if (lead < 0) {
            return targeting.huntAndTarget();
        }
        return lead == 0 && dice.fraction() < RANDOM_SHOT_SHARE ? targeting.random() : targeting.likelyMiss();
    }

    /** How many more hits the seat's fleet can take than its weakest enemy's. */
    private static int leadOf(Seat seat, BattleView view, Terms terms) {
        return cellsAfloat(view.chartOf(seat), terms)
                - view.targetsOf(seat).stream()
                        .mapToInt(enemy -> cellsAfloat(enemy, terms))
                        .min()
                        .orElse(0);
    }

    /** How many more hits would sink the fleet, as far as the viewer knows. */
    private static int cellsAfloat(BattleView.Chart chart, Terms terms) {
        long hits = new Deduction(chart, terms)
                .wounds().stream().filter(chart.shots()::contains).count();
        return chart.sizesLeft(terms).stream().mapToInt(size -> size).sum() - (int) hits;
    }
}
