package org.arkush.api.scene;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import org.arkush.api.Dice;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;

/** What follows a prompt's verb, typed so that each interface can ask for it in its own way. */
public sealed interface Input {
    /** Any value, as the details of a move. */
    String sample(Dice dice);

    /** Nothing: the verb is the whole move. */
    record None() implements Input {
        @Override
        public String sample(Dice dice) {
            return "";
        }
    }

    /** One of a few listed answers. */
    record Choice(List<Item> items) implements Input {
        /** An answer, as it is typed and as it is shown. */
        public record Item(String details, Text label) {}

        public Choice {
            items = List.copyOf(items);
        }

        @Override
        public String sample(Dice dice) {
            return dice.pick(items).details();
        }
    }

    /** So many different cells of a grid panel, from among those listed. */
    record Cells(String panel, Grid grid, List<Cell> among, int count) implements Input {
        public Cells {
            among = List.copyOf(among);
        }

        @Override
        public String sample(Dice dice) {
            return dice.shuffled(among).stream().limit(count).map(grid::name).collect(joining(" "));
        }
    }

    /**
     * Pieces to drag onto a grid panel and turn. The answer lists them as {@link Grid#name(Piece)} does.
     *
     * @param pieces for each piece, the forms that it can take before it is turned
     * @param dealer a legal layout at random
     */
    record Pieces(
            String panel, Grid grid, List<List<Piece>> pieces, Touching touching, Function<Dice, List<Piece>> dealer)
            implements Input {
        public Pieces {
            pieces = pieces.stream().map(List::copyOf).toList();
        }

        @Override
        public String sample(Dice dice) {
            return dealer.apply(dice).stream().map(grid::name).collect(joining(" "));
        }
    }
}
