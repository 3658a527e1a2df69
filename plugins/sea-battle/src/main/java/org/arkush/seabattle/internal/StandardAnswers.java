package org.arkush.seabattle.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Audience;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.seabattle.Answer;
import org.arkush.seabattle.Clue;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.Ship;
import org.arkush.seabattle.Shot;

/** Miss, hit and sunk. */
public final class StandardAnswers {
    private static final Text MISS = Text.of("sea-battle.miss");
    private static final Text HIT = Text.of("sea-battle.hit");
    private static final Text SUNK = Text.of("sea-battle.sunk");
    private static final Figure WRECK = new Figure.Outline("#", true);

    private StandardAnswers() {}

    public static Answer to(Shot shot) {
        Cell cell = shot.cell();
        if (shot.struck().isEmpty()) {
            return Answer.of(Answer.MISS, MISS, GridMark.on(cell, Figure.DOT, Ink.NEUTRAL, MISS), Clue.water(cell));
        }
        Ship ship = shot.struck().get();
        GridMark cross = GridMark.on(cell, Figure.CROSS, Ink.HIT, HIT);
        if (!ship.sunk()) {
            return Answer.of(Answer.HIT, HIT, cross, Clue.ship(cell));
        }
        List<GridMark> marks = List.of(cross, new GridMark(ship.place(), WRECK, Ink.HIT, SUNK));
        List<Clue> clues = List.of(Clue.exactly(ship.size(), ship.place().cells()));
        return new Answer(Answer.SUNK, SUNK, new Note(marks, clues, Optional.of(ship.place()), Audience.EVERYONE));
    }
}
