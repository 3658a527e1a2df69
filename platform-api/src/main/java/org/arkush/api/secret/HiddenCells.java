package org.arkush.api.secret;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;

/**
 * A secret that is a number of different cells. Its prompt has the messages {@code ID.VERB} and {@code ID.VERB.how},
 * which get that number as {@code {0}}.
 */
public record HiddenCells(
        String verb,
        String name,
        Grid grid,
        int count,
        @Internal List<Cell> places,
        @Internal Function<Piece, Optional<Text>> fault,
        @Internal Figure figure,
        @Internal Text label)
        implements Secret<Piece> {
    private static final int MOST_DEALS = 100;

    @Internal
    public HiddenCells {}

    /** Returns a secret of any {@code count} cells of the grid, which a move with this verb hides. */
    public static HiddenCells of(String verb, Grid grid, int count) {
        return new HiddenCells(
                verb,
                "secret",
                grid,
                count,
                grid.cells(),
                any -> Optional.empty(),
                Figure.RING,
                Text.of("secret.hidden"));
    }

    /** Allows only these cells. */
    public HiddenCells among(List<Cell> allowed) {
        return new HiddenCells(verb, name, grid, count, List.copyOf(allowed), fault, figure, label);
    }

    /**
     * Allows only the layouts that break no rule. A layout is dealt cell by cell, so the rules must take fewer cells too.
     *
     * @param brokenRule tells the player which rule a layout breaks, if any
     */
    public HiddenCells obeying(Function<Piece, Optional<Text>> brokenRule) {
        return new HiddenCells(verb, name, grid, count, places, brokenRule, figure, label);
    }

    /** Sets how a hidden cell looks to those who may see it, and what the legend calls it. */
    public HiddenCells drawnAs(Figure drawing, Text legend) {
        return new HiddenCells(verb, name, grid, count, places, fault, drawing, legend);
    }

    /** Sets the {@linkplain Secret#name purpose of the dice} that deal it. */
    public HiddenCells named(String purpose) {
        return new HiddenCells(verb, purpose, grid, count, places, fault, figure, label);
    }

    @Override
    public Piece deal(Dice dice) {
        for (int deals = 0; deals < MOST_DEALS; deals++) {
            List<Cell> taken = new ArrayList<>();
            for (Cell cell : dice.shuffled(places)) {
                if (allows(new Piece(Immutables.plus(taken, cell)))) {
                    taken.add(cell);
                }
                if (taken.size() == count) {
                    return new Piece(taken);
                }
            }
        }
        throw new Refusal("secret.no-room", count);
    }

    /** Moves one cell to any free place. */
    @Override
    public Piece vary(Piece secret, Dice dice) {
        List<Cell> cells = new ArrayList<>(secret.cells());
        cells.remove(dice.below(cells.size()));
        Cell added = dice.pick(places);
        int index = Collections.binarySearch(cells, added);
        if (index >= 0) {
            return secret;
        }
        cells.add(-index - 1, added);
        return new Piece(cells);
    }

    @Override
    public boolean allows(Piece secret) {
        return fault.apply(secret).isEmpty();
    }

    @Override
    public Piece read(String typed) {
        List<Cell> cells = grid.readCells(typed);
        if (cells.size() != count) {
            throw new Refusal("secret.count", count, cells.size());
        }
        for (Cell cell : cells) {
            if (Collections.frequency(cells, cell) > 1) {
                throw new Refusal("secret.twice", grid.name(cell));
            } else if (!places.contains(cell)) {
                throw new Refusal("secret.not-there", grid.name(cell));
            }
        }
        Piece secret = new Piece(cells);
        fault.apply(secret).ifPresent(reason -> {
            throw new Refusal(reason);
        });
        return secret;
    }

    @Override
    public String write(Piece secret) {
        return secret.cells().stream().map(grid::name).collect(joining(" "));
    }

    @Override
    public Prompt prompt(String game, String panel) {
        return Prompt.of(
                        verb,
                        Text.of(game + "." + verb, count),
                        new Input.Cells(panel, grid, places, count).drawnAs(figure))
                .suggesting(dice -> write(deal(dice)));
    }
}
