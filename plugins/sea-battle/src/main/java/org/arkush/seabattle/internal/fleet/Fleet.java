package org.arkush.seabattle.internal.fleet;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Touching;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.rules.Term;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;

/**
 * The ships that a side has, or has left.
 *
 * @param ships one entry for each ship, largest first, with equal ones together
 */
public record Fleet(List<Design> ships) {
    private static final Term<Seat, Fleet> OF_SEAT =
            Term.<Seat, Fleet>of("sea-battle.fleet", Fleet::build).shared();

    public static Fleet of(Seat owner, Terms terms) {
        return terms.ask(OF_SEAT, owner);
    }

    /** The ships that are not known to be sunk. */
    public static Fleet leftOn(BattleView.Chart chart, Terms terms) {
        Fleet whole = of(chart.owner(), terms);
        List<Design> left = new ArrayList<>(whole.ships);
        chart.wrecks().forEach(wreck -> left.remove(whole.designOf(chart.identify(wreck), terms)));
        return new Fleet(left);
    }

    /** The distinct designs. */
    public List<Design> designs() {
        return ships.stream().distinct().toList();
    }

    public int count(Design design) {
        return Collections.frequency(ships, design);
    }

    public List<Integer> sizes() {
        return ships.stream().map(Design::size).toList();
    }

    public Fleet usualOnly() {
        return new Fleet(ships.stream().filter(Design::isUsual).toList());
    }

    public boolean hasVitalCells() {
        return ships.stream().anyMatch(Design::hasVitalCells);
    }

    public Optional<Design> ofKind(String kind) {
        return kind.isEmpty()
                ? Optional.empty()
                : ships.stream().filter(design -> design.kind().equals(kind)).findFirst();
    }

    /** A ship that has none of this fleet's kinds is taken to be a standard one. */
    public Design designOf(MarkedPiece ship, Terms terms) {
        return ofKind(ship.kind()).orElseGet(() -> Design.usual(ship.place().size(), terms));
    }

    /** The closest that any of these ships may come to a ship with that spacing. */
    public Touching closestTo(Spacing other) {
        Touching closest = Touching.NONE;
        for (Design ship : ships) {
            closest = closest.or(ship.spacing().towards(other));
        }
        return closest;
    }

    /** A phrase for each design, such as "3 ships of 2 cells". */
    public List<Text> inWords() {
        return designs().stream()
                .map(design -> design.own()
                        .map(own -> Text.of("sea-battle.rules.own-ships", count(design), own.name()))
                        .orElse(Text.of("sea-battle.rules.ships", count(design), design.size())))
                .toList();
    }

    public static String listed(List<Integer> sizes) {
        return sizes.stream().map(String::valueOf).collect(joining(", "));
    }

    /**
     * Builds the fleet from {@link SeaBattle#SHIPS}. That answer has only sizes, so each own ship claims one entry of
     * its size.
     */
    private static Fleet build(Seat owner, Terms terms) {
        List<Integer> unclaimed = new ArrayList<>(terms.ask(SeaBattle.SHIPS, owner));
        List<Design> own = new ArrayList<>();
        for (OwnPiece ship : terms.get(SeaBattle.OWN_SHIPS, owner)) {
            Design design = OwnShips.designOf(ship, terms);
            for (int made = 0;
                    made < ship.get(OwnShips.COUNT) && unclaimed.remove(Integer.valueOf(design.size()));
                    made++) {
                own.add(design);
            }
        }
        return new Fleet(Stream.concat(unclaimed.stream().map(size -> Design.usual(size, terms)), own.stream())
                .sorted(Comparator.comparingInt(Design::size).reversed())
                .toList());
    }
}
