package org.arkush.seabattleimproved;

import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.seabattle.Answer;
import org.arkush.seabattle.Clue;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Shot;
import org.pf4j.Extension;

/** A miss with no ship around it is a splash, so a plain miss means that a ship is near. */
@Extension
public final class Splash implements HouseRule {
    private static final String KIND = "splash";
    private static final Text SPLASH = Text.of("splash.word");
    private static final Text NEAR = Text.of("splash.near");
    private static final Figure WAVES =
            new Figure.Doodle("≈", "M1.6 4q1.1-1.7 2.3 0t2.3 0t2.3 0M1.6 6.6q1.1-1.7 2.3 0t2.3 0t2.3 0", false);
    private static final Figure RINGED_DOT = new Figure.Doodle(
            "◎", "M1.8 5a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0M4.6 5a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0", false);

    @Override
    public RuleInfo info() {
        return RuleInfo.of("splash", SeaBattle.ID).forAnySeats();
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.addWords("answer", KIND);
        rules.adjust(
                SeaBattle.ANSWER.in(SeaBattle.AnswerStage.SURROUNDINGS),
                (shot, answer, table) ->
                        answer.is(Answer.MISS) ? withSurroundings(shot, answer, SeaBattle.grid(table)) : answer);
    }

    private static Answer withSurroundings(Shot shot, Answer miss, Grid grid) {
        Cell cell = shot.cell();
        List<Cell> around = grid.around(cell);
        if (shot.target().shipCellsAmong(around) == 0) {
            return miss.called(KIND, SPLASH)
                    .marked(GridMark.on(cell, WAVES, Ink.NEUTRAL, SPLASH))
                    .proving(Clue.exactly(0, around));
        }
        return miss.marked(GridMark.on(cell, RINGED_DOT, Ink.NEUTRAL, NEAR)).proving(Clue.atLeast(1, around));
    }
}
