package org.arkush.seabattle.internal.bots;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.SeaBattleGame;
import org.pf4j.Extension;

/** Aims its shots, and answers every other prompt with that prompt's own suggestion. */
@Extension
public final class SeaBot implements Bot<BattleView> {
    private static final int FLEETS_COMPARED = 24;

    @Override
    public String game() {
        return SeaBattle.ID;
    }

    @Override
    public Move choose(BattleView view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        Prompt usual = prompts.get(0);
        if (level == Level.HARD && usual.input() instanceof Input.Pieces ships) {
            return new Move(
                    usual.verb(),
                    wellHidden(ships, dice).stream().map(ships.grid()::name).collect(joining(" ")));
        }
        if (!usual.verb().equals(SeaBattleGame.FIRE)
                || !(usual.input() instanceof Input.Cells cells)
                || cells.among().isEmpty()) {
            return usual.suggest(dice);
        }
        Seat seat = view.viewer().seat().orElseThrow();
        BattleView.Chart enemy = view.chartOf(seat.opponent());
        Aim aim = new Aim(cells.among(), enemy, terms, dice);
        Cell target = switch (level) {
            // For a small child: it tries only while it has lost more ships than it has sunk.
            case GENTLE -> view.chartOf(seat).wrecks().size() > enemy.wrecks().size() ? aim.plausibly() : aim.kindly();
            case EASY -> aim.plausibly();
            case NORMAL -> aim.best(false);
            case HARD -> aim.best(true);
        };
        return new Move(usual.verb(), cells.grid().name(target));
    }

    /** Of a few random fleets, the one whose sunk ships give away least water, and so hide its smallest best. */
    private static List<Piece> wellHidden(Input.Pieces ships, Dice dice) {
        return Stream.generate(() -> ships.dealer().apply(dice))
                .limit(FLEETS_COMPARED)
                .min(comparing(fleet -> waterGivenAwayBy(fleet, ships)))
                .orElseThrow();
    }

    private static long waterGivenAwayBy(List<Piece> fleet, Input.Pieces ships) {
        return fleet.stream()
                .filter(ship -> ship.size() > 1)
                .flatMap(ship -> ship.cells().stream())
                .flatMap(cell -> ships.touching().keptClear(cell).stream())
                .filter(ships.grid()::contains)
                .distinct()
                .count();
    }
}
