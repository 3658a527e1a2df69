package org.arkush.seabattle.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Audience;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.rules.Term;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.seabattle.Answer;
import org.arkush.seabattle.Clue;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Ship;
import org.arkush.seabattle.Shot;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;

/** Miss, hit and sunk. */
public final class StandardAnswers {
    private static final Text MISS = Text.of("sea-battle.miss");
    private static final Text HIT = Text.of("sea-battle.hit");
    private static final Text SUNK = Text.of("sea-battle.sunk");
    private static final Figure WRECK = new Figure.Outline("#", true);

    /** Cached for each cell, because a match stores the note of every shot and most are plain misses or hits. */
    private static final Term<Cell, Answer> MISS_AT = Term.<Cell, Answer>of(
                    "sea-battle.miss-at",
                    (cell, terms) -> Answer.of(
                            Answer.MISS, MISS, GridMark.on(cell, Figure.DOT, Ink.NEUTRAL, MISS), Clue.water(cell)))
            .shared();

    private static final Term<Cell, Answer> HIT_AT = Term.<Cell, Answer>of(
                    "sea-battle.hit-at", (cell, terms) -> Answer.of(Answer.HIT, HIT, crossOn(cell), Clue.ship(cell)))
            .shared();

    private StandardAnswers() {}

    public static Answer to(Shot shot, Terms terms) {
        Cell cell = shot.cell();
        if (shot.struck().isEmpty()) {
            return terms.ask(MISS_AT, cell);
        }
        Ship ship = shot.struck().get();
        Fleet fleet = Fleet.of(shot.owner(), terms);
        if (!ship.sunk()) {
            Answer hit = terms.ask(HIT_AT, cell);
            return fleet.hasVitalCells() && vitalHitsAlwaysSink(terms) ? hit.proving(Clue.vital(cell, false)) : hit;
        }
        List<GridMark> marks = List.of(crossOn(cell), new GridMark(ship.place(), WRECK, Ink.HIT, SUNK));
        List<Clue> clues = List.of(Clue.exactly(ship.size(), ship.place().cells()));
        Answer sunk =
                new Answer(Answer.SUNK, SUNK, new Note(marks, clues, Optional.of(ship.place()), Audience.EVERYONE));
        String kind = shot.target().shipAt(cell).map(Ship::kind).orElse("");
        return fleet.ofKind(kind)
                .flatMap(Design::own)
                .map(own -> sunk.remarking(own.name()).with("ship", kind))
                .orElse(sunk);
    }

    private static GridMark crossOn(Cell cell) {
        return GridMark.on(cell, Figure.CROSS, Ink.HIT, HIT);
    }

    /** If they may not, a wound proves nothing, and hints must not learn from it what the players cannot. */
    private static boolean vitalHitsAlwaysSink(Terms terms) {
        return !terms.isAmended(SeaBattle.SINKS) && !terms.isAmended(SeaBattle.STRIKES);
    }
}
