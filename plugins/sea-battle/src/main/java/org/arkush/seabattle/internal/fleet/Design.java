package org.arkush.seabattle.internal.fleet;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.seabattle.SeaBattle;

/**
 * What all the ships of one sort have in common. The usual ones differ only in size.
 *
 * @param own empty for a usual ship
 */
public record Design(int size, Spacing spacing, Optional<Own> own) {
    /** What players have made up. The shape carries the kind, and its marks are the vital cells. */
    public record Own(Text name, MarkedPiece shape) {}

    public static Design usual(int size, Terms terms) {
        return new Design(size, new Spacing(terms.ask(SeaBattle.TOUCHES, size), false), Optional.empty());
    }

    /** Nothing for a usual ship. */
    public String kind() {
        return own.map(made -> made.shape().kind()).orElse("");
    }

    public boolean isUsual() {
        return own.isEmpty();
    }

    public boolean hasVitalCells() {
        return own.filter(made -> !made.shape().marks().isEmpty()).isPresent();
    }

    /** Every listed way that it can be turned, or for an own ship flipped, each in the top left corner. */
    public List<MarkedPiece> forms(Terms terms) {
        return own.map(made -> made.shape().forms())
                .orElseGet(() -> terms.ask(SeaBattle.HULLS, size).listed().stream()
                        .flatMap(shape -> shape.turns().stream())
                        .distinct()
                        .map(MarkedPiece::plain)
                        .toList());
    }

    public boolean everyFormIsListed(Terms terms) {
        return !isUsual() || terms.ask(SeaBattle.HULLS, size).others().isEmpty();
    }

    /** The ship with its kind and vital cells filled in, if it can be one of these. */
    Optional<MarkedPiece> recognise(MarkedPiece given, Terms terms) {
        if (given.place().size() != size
                || !(given.kind().isEmpty() || given.kind().equals(kind()))) {
            return Optional.empty();
        } else if (isUsual()) {
            return Optional.of(given)
                    .filter(ship -> ship.marks().isEmpty()
                            && terms.ask(SeaBattle.HULLS, size).allows(ship.place()));
        }
        return forms(terms).stream()
                .map(form -> form.over(given.place()))
                .filter(ship ->
                        ship.place().equals(given.place()) && ship.marks().containsAll(given.marks()))
                .findFirst();
    }
}
