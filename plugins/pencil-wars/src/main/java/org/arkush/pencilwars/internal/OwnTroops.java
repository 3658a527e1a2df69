package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Token;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Troop;

/** The troops that players make up. */
final class OwnTroops {
    /** Where a drawing may lie, measured from the centre of the head. */
    private static final Box CANVAS = new Box(-32, -25, 32, 55);

    static final Option<Integer> COUNT = Option.range("count", 0, 12).orElse(1);
    private static final Option<Integer> HEALTH = Option.range("health", 1, 30).orElse(4);
    private static final Option<Double> MOVE =
            Option.length("move", 0, TroopOptions.TO_THE_EDGE).orElse(30.0);
    private static final Option<Double> REACH =
            Option.length("reach", 1, TroopOptions.TO_THE_EDGE).orElse(60.0);
    private static final Option<Troop.Weapon> WEAPON =
            Option.choice("weapon", Troop.Weapon.class).orElse(Troop.Weapon.CROSS);
    private static final Option<Integer> DAMAGE = Option.range("damage", 1, 20).orElse(1);
    private static final Option<Drawing> DRAWING = Option.drawing(
                    "drawing", fields -> CANVAS, StickFigure.USUAL.whole())
            .orElse(Drawing.NONE);

    static final Option<List<OwnPiece>> TROOPS =
            Option.pieces("troops", COUNT, HEALTH, MOVE, REACH, WEAPON, DAMAGE, DRAWING);

    private OwnTroops() {}

    static Troop troop(OwnPiece piece, Seat side, Terms terms) {
        return new Troop(
                piece.name(),
                piece.get(HEALTH) + terms.get(PencilWars.EXTRA_HEALTH, side),
                piece.get(MOVE),
                piece.get(WEAPON),
                piece.get(REACH),
                piece.get(DAMAGE),
                true,
                gearOf(piece, side, terms).lines(StickFigure.THIN),
                Optional.of(piece));
    }

    /** Refuses a troop whose soldiers' ids could clash with another's, or whose line would end inside its own head. */
    static void check(Seat side, Terms terms) {
        List<OwnPiece> pieces = terms.get(TROOPS, side);
        for (OwnPiece piece : pieces) {
            Stream.of(
                            TroopOptions.ALL.stream()
                                    .filter(troop -> isNumbered(troop.initial(), piece.id()))
                                    .map(TroopOptions::inWords),
                            pieces.stream()
                                    .filter(other -> !other.equals(piece) && isNumbered(other.id(), piece.id()))
                                    .map(OwnPiece::name),
                            namesakesOf(piece, side, terms))
                    .flatMap(names -> names)
                    .findFirst()
                    .ifPresent(other -> {
                        throw piece.refusal(COUNT, Text.of("pencil-wars.id-taken", piece.id(), other));
                    });
            double rim = StickFigure.of(side, terms).radius();
            if (piece.get(WEAPON) == Troop.Weapon.LINE && piece.get(REACH) <= rim) {
                throw piece.refusal(REACH, Text.of("pencil-wars.line-too-short", rim));
            }
        }
    }

    /** The names of the tokens that house rules add under the id of one of this troop's soldiers. */
    private static Stream<Text> namesakesOf(OwnPiece piece, Seat side, Terms terms) {
        return Armies.toPlace(side, terms).tokens().stream()
                .filter(token -> token.own().isEmpty()
                        && isNumbered(piece.id(), token.id())
                        && !token.id().equals(piece.id()))
                .map(Token::name);
    }

    /** Whether the id is the stem with nothing but digits after it. */
    private static boolean isNumbered(String stem, String id) {
        return id.regionMatches(true, 0, stem, 0, stem.length())
                && id.chars().skip(stem.length()).allMatch(Character::isDigit);
    }

    /** The troop's drawing. A troop without one gets a hat, which is the same for both sides. */
    private static Drawing gearOf(OwnPiece piece, Seat side, Terms terms) {
        if (!piece.get(DRAWING).isEmpty()) {
            return piece.get(DRAWING);
        }
        List<String> ids = terms.seats().stream()
                .flatMap(seat -> terms.get(TROOPS, seat).stream())
                .map(OwnPiece::id)
                .distinct()
                .toList();
        return Hats.numbered(ids.indexOf(piece.id()), StickFigure.of(side, terms));
    }
}
