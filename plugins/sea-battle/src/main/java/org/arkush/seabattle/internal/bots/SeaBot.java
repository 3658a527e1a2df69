package org.arkush.seabattle.internal.bots;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.SeaBattleGame;
import org.pf4j.Extension;

/** Aims its shots, and answers every other prompt with that prompt's own suggestion. */
public abstract class SeaBot implements Bot<BattleView> {
    private final Level level;

    SeaBot(Level level) {
        this.level = level;
    }

    abstract Cell target(Aim aim, BattleView view);

    @Override
    public final String game() {
        return SeaBattle.ID;
    }

    @Override
    public final Level level() {
        return level;
    }

    @Override
    public final Move choose(BattleView view, Terms terms, List<Prompt> prompts, Dice dice) {
        Prompt usual = prompts.get(0);
        if (usual.verb().equals(SeaBattleGame.FIRE)
                && usual.input() instanceof Input.Cells cells
                && !cells.among().isEmpty()) {
            BattleView.Chart enemy =
                    view.chartOf(view.viewer().seat().orElseThrow().opponent());
            return new Move(usual.verb(), cells.grid().name(target(new Aim(cells.among(), enemy, terms, dice), view)));
        }
        return usual.suggest(dice);
    }

    /** For a small child: it tries only while it has sunk fewer ships than it has lost. */
    @Extension
    public static final class Gentle extends SeaBot {
        public Gentle() {
            super(Level.GENTLE);
        }

        @Override
        Cell target(Aim aim, BattleView view) {
            Seat seat = view.viewer().seat().orElseThrow();
            boolean behind = view.chartOf(seat).wrecks().size()
                    > view.chartOf(seat.opponent()).wrecks().size();
            return behind ? aim.plausibly() : aim.kindly();
        }
    }

    /** Finishes wounded ships, and otherwise fires anywhere that a ship can be. */
    @Extension
    public static final class Easy extends SeaBot {
        public Easy() {
            super(Level.EASY);
        }

        @Override
        Cell target(Aim aim, BattleView view) {
            return aim.plausibly();
        }
    }

    /** Fires where the most berths cross. */
    @Extension
    public static final class Normal extends SeaBot {
        public Normal() {
            super(Level.NORMAL);
        }

        @Override
        Cell target(Aim aim, BattleView view) {
            return aim.best(0);
        }
    }

    /** Also knows that a berth at the edge leaves more room for the rest of a fleet, and so is likelier. */
    @Extension
    public static final class Hard extends SeaBot {
        public Hard() {
            super(Level.HARD);
        }

        @Override
        Cell target(Aim aim, BattleView view) {
            return aim.best(0.25);
        }
    }
}
