package org.arkush.seabattle.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OverlapFactorTest {
    @ParameterizedTest
    @EnumSource(Touching.class)
    void theOddsAreCloseToThoseFromCountingEveryFleet(Touching touching) {
        Map<String, String> settings =
                Map.of("width", "6", "height", "5", "fleet", "3,2,1", "touching", touching.name());
        Terms terms = Setup.of(
                Proposal.of(SeaBattle.ID).with(List.of(), settings),
                Playtest.library().catalogue());
        PaddedGrid board = PaddedGrid.of(terms);
        List<ShipGroup> groups = ShipGroup.of(Fleet.of(Seat.ONE, terms), terms);
        KnownCells nothing = new KnownCells(
                new BattleView.Chart(Seat.ONE, List.of(), List.of(), List.of()), Fleet.of(Seat.ONE, terms), terms);
        double[] estimated = new double[board.length()];
        PlacementOdds.spread(
                PlacementOdds.from(BeliefPropagation.run(groups, nothing, board, true), nothing, board)
                        .hidden(),
                estimated);

        List<List<Piece>> fleets = List.of(List.of());
        for (ShipGroup group : groups) {
            List<Piece> placements = group.placements().stream()
                    .map(placement -> board.shipOf(placement).place())
                    .toList();
            fleets = fleets.stream()
                    .flatMap(fleet -> placements.stream()
                            .filter(ship -> fleet.stream().allMatch(other -> touching.allows(ship, other)))
                            .map(ship -> Stream.concat(fleet.stream(), Stream.of(ship))
                                    .toList()))
                    .toList();
        }
        for (Cell cell : board.grid().cells()) {
            double covering = fleets.stream()
                    .filter(fleet -> fleet.stream().anyMatch(ship -> ship.contains(cell)))
                    .count();
            assertThat(estimated[board.placeOf(cell)]).isCloseTo(covering / fleets.size(), within(0.025));
        }
    }
}
