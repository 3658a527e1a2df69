package org.arkush.dotsandboxes;

import static java.util.Comparator.comparing;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Prompt;
import org.pf4j.Extension;

/** From level to level it learns to take boxes, to give none away, and to give the fewest when it must. */
@Extension
public final class BoxBot implements Bot<Field> {
    @Override
    public String game() {
        return DotsAndBoxes.ID;
    }

    @Override
    public Move choose(Field field, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (!prompts.get(0).verb().equals(DotsAndBoxes.LINE)) {
            return prompts.get(0).suggest(dice);
        }
        List<Piece> free = dice.shuffled(field.free());
        Optional<Piece> closing =
                free.stream().filter(line -> fewestOpenSides(field, line) == 1).findFirst();
        Optional<Piece> safe =
                free.stream().filter(line -> fewestOpenSides(field, line) > 2).findFirst();
        Piece line = switch (level) {
            case GENTLE -> closing.filter(box -> dice.below(2) == 0).orElse(free.get(0));
            case EASY -> closing.orElse(free.get(0));
            case NORMAL -> closing.or(() -> safe).orElse(free.get(0));
            case HARD ->
                closing.or(() -> safe)
                        .orElseGet(() -> Collections.min(free, comparing(each -> boxesGivenBy(each, field))));
        };
        return new Move(DotsAndBoxes.LINE, field.dots().name(line));
    }

    private static int fewestOpenSides(Field field, Piece line) {
        return field.boxesBeside(line).stream()
                .mapToInt(box -> field.openSidesOf(box).size())
                .min()
                .orElseThrow();
    }

    /** The length of the chain that the next player could take after this line. */
    private static int boxesGivenBy(Piece line, Field field) {
        Field after = field.with(line);
        Deque<Cell> toLookAt = new ArrayDeque<>(field.boxesBeside(line));
        while (!toLookAt.isEmpty()) {
            List<Piece> open = after.openSidesOf(toLookAt.pop());
            if (open.size() == 1) {
                after = after.with(open.get(0));
                toLookAt.addAll(after.boxesBeside(open.get(0)));
            }
        }
        return after.boxes().size() - field.boxes().size();
    }
}
