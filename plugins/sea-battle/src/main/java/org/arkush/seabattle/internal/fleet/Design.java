package org.arkush.seabattle.internal.fleet;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.seabattle.SeaBattle;

/**
 * A type of ship. Standard ships differ only in size, and players can define their own.
 *
 * @param own empty for a standard ship
 */
public record Design(int size, Spacing spacing, Optional<Own> own) {
    /** A ship that players defined. The shape holds its kind, and its marks are the vital cells. */
    public record Own(Text name, MarkedPiece shape) {}

    public static Design usual(int size, Terms terms) {
        return new Design(size, new Spacing(terms.ask(SeaBattle.TOUCHES, size), false), Optional.empty());
    }

    /** The empty string for a standard ship. */
    public String kind() {
        return own.map(made -> made.shape().kind()).orElse("");
    }

    public boolean isUsual() {
        return own.isEmpty();
    }

    public boolean hasVitalCells() {
        return own.filter(made -> !made.shape().marks().isEmpty()).isPresent();
    }

    /** Every rotation of its listed shapes, moved to the top left corner. An own ship may also be flipped. */
    public List<MarkedPiece> forms(Terms terms) {
        return own.map(made -> made.shape().forms())
                .orElseGet(() -> terms.ask(SeaBattle.HULLS, size).listed().stream()
                        .flatMap(shape -> shape.turns().stream())
                        .distinct()
                        .map(MarkedPiece::plain)
                        .toList());
    }

    /** Whether the grid is big enough for it, turned one way or another. */
    public boolean fits(Grid grid, Terms terms) {
        return forms(terms).stream()
                .anyMatch(form -> form.place().cells().stream().allMatch(grid::contains));
    }

    /** Its name in quotes, or a phrase such as "a ship of 3 cells". */
    public Text inWords() {
        return own.map(made -> Text.of("sea-battle.named-ship", made.name()))
                .orElse(Text.of("sea-battle.sized-ship", size));
    }

    public boolean everyFormIsListed(Terms terms) {
        return !isUsual() || terms.ask(SeaBattle.HULLS, size).others().isEmpty();
    }

    /** The given ship with its kind and vital cells filled in, if it matches this design. */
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
