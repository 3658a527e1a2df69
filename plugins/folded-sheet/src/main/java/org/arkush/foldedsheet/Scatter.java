package org.arkush.foldedsheet;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Token;

/**
 * Finds places for tokens. Its searches are limited by counts and not by time, so they give the same result on every
 * machine.
 */
final class Scatter {
    private static final int FRESH_STARTS = 10;
    private static final int TRIES_FOR_A_TOKEN = 100;
    /** Boxes that share an edge count as touching, so packed ones are kept this far apart. */
    private static final double GAP = 0.02;

    private Scatter() {}

    /** Random places for the tokens beside those already placed, or packed ones where the half is crowded. */
    static Optional<List<Placed>> atRandom(Seat side, List<Token> tokens, List<Placed> placed, Dice dice) {
        for (int start = 0; start < FRESH_STARTS; start++) {
            Optional<List<Placed>> layout = lay(
                    side,
                    tokens,
                    placed,
                    (token, soFar) -> Stream.generate(
                                    () -> Placed.room(side, token).anyPoint(dice))
                            .limit(TRIES_FOR_A_TOKEN)
                            // Keep clear even of tokens that may be stood on, so that both can be seen.
                            .filter(spot -> soFar.stream()
                                    .noneMatch(other -> other.box().touches(new Placed(side, token, spot).box()))));
            if (layout.isPresent()) {
                return layout;
            }
        }
        return packed(side, tokens, placed);
    }

    /** Packs the tokens greedily, tallest first: each goes as high as it can, and then as far left. */
    static Optional<List<Placed>> packed(Seat side, List<Token> tokens, List<Placed> placed) {
        if (tokens.stream()
                        .filter(Token::solid)
                        .mapToDouble(token -> areaOf(token.box()))
                        .sum()
                > areaOf(Sheet.half(side))) {
            return Optional.empty();
        }
        return lay(side, tokens, placed, (token, soFar) -> {
            Box room = Placed.room(side, token);
            Box box = Placed.boxOf(side, token);
            List<Double> columns = Stream.concat(
                            Stream.of(room.left()),
                            soFar.stream().map(other -> other.box().right() + GAP - box.left()))
                    .distinct()
                    .sorted()
                    .toList();
            return Stream.concat(
                            Stream.of(room.top()),
                            soFar.stream().map(other -> other.box().bottom() + GAP - box.top()))
                    .distinct()
                    .sorted()
                    .flatMap(y -> freeInRow(side, token, y, columns, soFar));
        });
    }

    /** The free places in one row. Only tokens that cross the row are checked, which keeps a crowded half quick. */
    private static Stream<Point> freeInRow(
            Seat side, Token token, double y, List<Double> columns, List<Placed> placed) {
        Box box = Placed.boxOf(side, token).at(new Point(0, y));
        Box row = new Box(0, box.top(), Sheet.WIDTH, box.bottom());
        List<Placed> across =
                placed.stream().filter(other -> other.box().touches(row)).toList();
        return columns.stream()
                .map(x -> new Point(x, y))
                .filter(spot -> new Placed(side, token, spot).isClearOf(across));
    }

    private static Optional<List<Placed>> lay(
            Seat side, List<Token> tokens, List<Placed> placed, BiFunction<Token, List<Placed>, Stream<Point>> spots) {
        List<Placed> all = new ArrayList<>(placed);
        for (Token token : tokens.stream()
                .sorted(comparing(token -> token.box().top() - token.box().bottom()))
                .toList()) {
            Optional<Placed> next = spots.apply(token, all)
                    .map(spot -> new Placed(side, token, spot))
                    .filter(tried -> tried.isClearOf(all))
                    .findFirst();
            if (next.isEmpty()) {
                return Optional.empty();
            }
            all.add(next.get());
        }
        return Optional.of(List.copyOf(all.subList(placed.size(), all.size())));
    }

    private static double areaOf(Box box) {
        return box.width() * box.height();
    }
}
