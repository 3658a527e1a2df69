package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Muster;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Recruit;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Troop;

/** Builds each side's army from the options. */
public final class Armies {
    private Armies() {}

    /** The standard troops, and then the players' own. */
    public static List<Recruit> recruited(Seat side, Terms terms) {
        Stream<Recruit> standard = TroopOptions.ALL.stream()
                .flatMap(troop -> numbered(troop.initial(), terms.get(troop.count(), side), troop.troop(side, terms)));
        Stream<Recruit> own = terms.get(OwnTroops.TROOPS, side).stream()
                .flatMap(
                        piece -> numbered(piece.id(), piece.get(OwnTroops.COUNT), OwnTroops.troop(piece, side, terms)));
        return Stream.concat(standard, own).toList();
    }

    /** The tokens that a side must place, including the soldiers and landmarks that house rules add. */
    static Army toPlace(Seat side, Terms terms) {
        StickFigure figure = StickFigure.of(side, terms);
        Stream<Token> soldiers = terms.ask(PencilWars.ARMY, side).stream().map(recruit -> recruit.token(figure));
        return new Army(
                side,
                Stream.concat(soldiers, terms.ask(PencilWars.LANDMARKS, side).stream())
                        .toList(),
                List.of());
    }

    /** The soldiers that have been placed, in the order of their armies. */
    static List<Soldier> deployed(Muster muster, Terms terms) {
        return terms.seats().stream()
                .flatMap(side -> terms.ask(PencilWars.ARMY, side).stream()
                        .flatMap(recruit -> muster.of(side).stream()
                                .filter(placed -> placed.token().id().equals(recruit.id()))
                                .map(placed -> Soldier.fresh(side, recruit, placed.at(), terms))))
                .toList();
    }

    private static Stream<Recruit> numbered(String stem, int count, Troop troop) {
        return IntStream.rangeClosed(1, count).mapToObj(number -> new Recruit(stem + number, troop));
    }
}
