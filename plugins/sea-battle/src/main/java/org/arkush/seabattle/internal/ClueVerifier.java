package org.arkush.seabattle.internal;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.seabattle.Sea;
import org.arkush.seabattle.SeaBattle;

/** Checks the clues and wrecks announced about a sea against the ships that really lie in it. */
final class ClueVerifier {
    private ClueVerifier() {}

    static Stream<Text> falseNotesOn(Sea sea, Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        Set<Cell> ships = sea.ships().stream()
                .flatMap(ship -> ship.place().cells().stream())
                .collect(toSet());
        Set<Cell> vital = sea.ships().stream()
                .flatMap(
                        ship -> Stream.concat(ship.vital().stream(), terms.ask(SeaBattle.VITAL, ship.place()).stream()))
                .collect(toSet());
        Stream<Text> clues = sea.notes().stream()
                .flatMap(note -> note.clues().stream())
                .flatMap(clue -> {
                    long count = clue.cells().stream()
                            .filter((clue.vitalOnly() ? vital : ships)::contains)
                            .count();
                    return count >= clue.least() && count <= clue.most()
                            ? Stream.empty()
                            : Stream.of(Text.of(
                                    "sea-battle.untrue-clue",
                                    clue.cells().stream()
                                            .filter(grid::contains)
                                            .map(grid::name)
                                            .toList(),
                                    clue.least(),
                                    clue.most(),
                                    count));
                });
        Stream<Text> wrecks = sea.notes().stream()
                .flatMap(note -> note.wreck().stream())
                .filter(wreck -> sea.ships().stream()
                        .noneMatch(ship -> ship.sunk() && ship.place().equals(wreck)))
                .map(wreck -> Text.of("sea-battle.untrue-wreck", grid.name(wreck)));
        return Stream.concat(clues, wrecks);
    }
}
