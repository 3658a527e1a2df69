package org.arkush.seabattle.internal;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.arkush.api.Dice;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.fleet.Spacing;
import org.arkush.seabattle.internal.layout.FleetGenerator;

/** Builds the prompt for placing a fleet, and writes a fleet as a move. */
public final class Placing {
    private Placing() {}

    /** The fleet as the details of the move {@code place}. */
    public static String written(List<MarkedPiece> ships, Grid grid) {
        return ships.stream().map(grid::name).collect(joining(" "));
    }

    static Prompt prompt(Seat seat, Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        Fleet fleet = Fleet.of(seat, terms);
        List<Design> ships = kindsLast(fleet.ships(), Design::kind);
        Function<Dice, List<MarkedPiece>> deal =
                dice -> kindsLast(new FleetGenerator(fleet, terms).deal(dice), MarkedPiece::kind);
        Input input = new Input.Pieces(
                        SeaBattle.panelOf(seat),
                        grid,
                        ships.stream().map(ship -> shapesOf(ship, terms)).toList(),
                        terms.get(SeaBattle.TOUCHING),
                        deal.andThen(
                                dealt -> dealt.stream().map(MarkedPiece::place).toList()))
                .touchingEach(
                        ships.stream().map(ship -> ship.spacing().touching()).toList())
                .withKinds(fleet.designs().stream()
                        .flatMap(design -> kindOf(design).stream())
                        .toList());
        return Prompt.of(SeaBattleGame.PLACE, Text.of("sea-battle.place"), input)
                .suggesting(deal.andThen(dealt -> written(dealt, grid)));
    }

    private static <T> List<T> kindsLast(List<T> ships, Function<T, String> kind) {
        return ships.stream()
                .sorted(Comparator.comparing(ship -> !kind.apply(ship).isEmpty()))
                .toList();
    }

    private static List<Piece> shapesOf(Design design, Terms terms) {
        return design.own()
                .map(own -> List.of(own.shape().place()))
                .orElseGet(() -> terms.ask(SeaBattle.HULLS, design.size()).listed());
    }

    private static Optional<Input.Pieces.Kind> kindOf(Design design) {
        Optional<Touching> touching =
                Optional.of(design.spacing()).filter(Spacing::own).map(Spacing::touching);
        return design.own().map(own -> new Input.Pieces.Kind(design.kind(), own.name(), touching));
    }
}
