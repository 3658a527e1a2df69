package org.arkush.paperwar.internal;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Outline;
import org.arkush.foldedsheet.Sheet;

/** The units that players make up, in the option {@code units}. */
public final class OwnUnits {
    /** The most units that the standard options allow. The limit keeps random placing quick. */
    private static final int LARGEST_ARMY = 100;

    private static final String ARMOURED_CAR = "M1 12V8H6L9 4H17L19 8H25V12Z M18 6H24 M11 4V1L14 2L11 3"
            + " M5 13a2 2 0 1 0 4 0a2 2 0 1 0-4 0 M17 13a2 2 0 1 0 4 0a2 2 0 1 0-4 0";

    private static final Option<Integer> COUNT = Option.range("count", 0, 20).orElse(1);
    private static final Option<Double> WIDTH =
            Option.length("width", 2, (int) Sheet.FOLD).orElse(26.0);
    private static final Option<Double> HEIGHT =
            Option.length("height", 2, (int) Sheet.HEIGHT).orElse(16.0);
    private static final Option<Integer> HITS = Option.range("hits", 1, 20).orElse(1);
    private static final Option<Drawing> DRAWING =
            Option.drawing("drawing", OwnUnits::paperOf, List.of()).requiredFrom(Drawing.read(ARMOURED_CAR));
    private static final Option<Drawing> WEAK =
            Option.drawing("weak", OwnUnits::paperOf, List.of()).orElse(Drawing.NONE);

    static final Option<List<OwnPiece>> OPTION = Option.pieces("units", COUNT, WIDTH, HEIGHT, HITS, DRAWING, WEAK);

    private OwnUnits() {}

    public static int hitsToDestroy(Token kind, Terms terms) {
        return pieceOf(kind, terms).map(piece -> piece.get(HITS)).orElse(1);
    }

    public static List<Shape> weakSpot(Token kind, Terms terms) {
        return pieceOf(kind, terms).map(piece -> shapesOf(WEAK, piece)).orElse(List.of());
    }

    /** The entry of {@code units} that this kind was made from. Empty for a standard kind or a house rule's kind. */
    static Optional<OwnPiece> pieceOf(Token kind, Terms terms) {
        return kind.own()
                .filter(piece -> terms.seats().stream()
                        .anyMatch(seat -> terms.get(OPTION, seat).contains(piece)));
    }

    static Stream<Token> kinds(Seat side, Options options) {
        return options.get(OPTION, side).stream().map(OwnUnits::kindOf);
    }

    static Stream<Token> units(Seat side, Options options) {
        return options.get(OPTION, side).stream()
                .flatMap(piece -> Collections.nCopies(piece.get(COUNT), kindOf(piece)).stream());
    }

    /** Refuses an id that another kind already has, and an army with too many units. */
    public static void check(Army army, Terms terms) {
        List<Token> others = Immutables.joined(ArmyOptions.standardKinds(), army.kinds());
        for (OwnPiece piece : terms.get(OPTION, army.side())) {
            if (others.stream()
                    .anyMatch(kind -> kind.id().equalsIgnoreCase(piece.id())
                            && !kind.own().equals(Optional.of(piece)))) {
                throw piece.refusal(COUNT, Text.of("paper-war.id-taken", piece.id()));
            } else if (piece.get(COUNT) > 0 && army.tokens().size() > LARGEST_ARMY) {
                throw piece.refusal(COUNT, Text.of("paper-war.too-many-units", LARGEST_ARMY));
            }
        }
    }

    private static Token kindOf(OwnPiece piece) {
        return Token.of(
                piece,
                Box.sized(piece.get(WIDTH), piece.get(HEIGHT)),
                Immutables.joined(shapesOf(DRAWING, piece), shapesOf(WEAK, piece)));
    }

    /** A drawing is measured from its box's corner, and a token from its centre. */
    private static List<Shape> shapesOf(Option<Drawing> field, OwnPiece piece) {
        Point corner = new Point(-piece.get(WIDTH) / 2, -piece.get(HEIGHT) / 2);
        // Shape.allAt shifts lazily. Copying shifts the shapes once, and all units of the kind share the result.
        return List.copyOf(Shape.allAt(corner, Outline.around(piece.get(field))));
    }

    private static Box paperOf(Options piece) {
        return new Box(0, 0, piece.get(WIDTH), piece.get(HEIGHT));
    }
}
