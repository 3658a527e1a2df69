package org.arkush.seabattleworld;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.rules.Situation;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.seabattle.Battle;
import org.arkush.seabattle.Sea;
import org.arkush.seabattle.SeaBattle;

/**
 * What one viewer may know of the mines.
 *
 * @param hidden the mines that the viewer may see and that nobody has struck yet
 */
record MinesView(Map<Seat, List<Cell>> hidden, Optional<Prompt> prompt) {
    private static final String SPIKES =
            "M5 1.2V2.8M5 7.2V8.8M1.2 5H2.8M7.2 5H8.8M2.3 2.3L3.4 3.4M6.6 6.6L7.7 7.7M7.7 2.3L6.6 3.4M3.4 6.6L2.3 7.7";
    private static final String MINE = "M2.8 5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0" + SPIKES;
    private static final Figure HIDDEN = new Figure.Doodle("¤", MINE, false);

    static MinesView of(Situation now, Viewer viewer, ToIntFunction<Seat> count) {
        Minefield field = now.recall(Minefield.MEMORY);
        Battle battle = now.state(Battle.class);
        Map<Seat, List<Cell>> hidden = new TreeMap<>();
        field.mines().forEach((owner, mines) -> {
            if (viewer.mayKnowSecretsOf(owner)) {
                List<Cell> unstruck = new ArrayList<>(mines);
                unstruck.removeIf(battle.sea(owner).shots()::contains);
                hidden.put(owner, unstruck);
            }
        });
        return new MinesView(hidden, viewer.seat().flatMap(seat -> promptFor(seat, now, count.applyAsInt(seat))));
    }

    private static Optional<Prompt> promptFor(Seat seat, Situation now, int count) {
        Minefield field = now.recall(Minefield.MEMORY);
        Battle battle = now.state(Battle.class);
        if (!field.mines().containsKey(seat)) {
            Grid grid = SeaBattle.grid(now);
            Input water = new Input.Cells(SeaBattle.panelOf(seat), grid, waterOf(battle.sea(seat), grid), count)
                    .drawnAs(HIDDEN);
            return Optional.of(Prompt.of(Mines.LAY, Text.of("mines.lay", count), water));
        }
        return field.owing().filter(seat::equals).map(owing -> {
            Input own =
                    new Input.Cells(SeaBattle.panelOf(seat), SeaBattle.grid(now), field.leftToGive(seat, battle), 1);
            return Prompt.of(Mines.REVEAL, Text.of("mines.reveal"), own);
        });
    }

    static List<Cell> waterOf(Sea sea, Grid grid) {
        return grid.cells().stream().filter(cell -> sea.shipAt(cell).isEmpty()).toList();
    }

    static GridMark exploded(Cell cell) {
        return GridMark.on(cell, new Figure.Doodle("*", MINE, true), Ink.HIT, Text.of("mines.exploded"));
    }

    static GridMark givenAway(Cell cell) {
        return GridMark.on(cell, new Figure.Writing("!"), Ink.HIT, Text.of("mines.given-away"));
    }

    Scene drawOn(Scene scene) {
        Scene drawn = scene;
        for (Map.Entry<Seat, List<Cell>> side : hidden.entrySet()) {
            List<GridMark> marks = side.getValue().stream()
                    .map(cell -> GridMark.on(cell, HIDDEN, Ink.OWN, Text.of("mines.mine")))
                    .toList();
            drawn = drawn.withMarks(SeaBattle.panelOf(side.getKey()), marks);
        }
        return prompt.map(drawn::with).orElse(drawn);
    }
}
