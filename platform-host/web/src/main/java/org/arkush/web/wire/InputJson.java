package org.arkush.web.wire;

import static com.google.common.collect.Lists.transform;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.arkush.api.Move;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Place;
import org.arkush.api.grid.Touching;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Dashes;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.jspecify.annotations.Nullable;

/** The kind of answer that a prompt takes. */
@JsonInclude(JsonInclude.Include.NON_NULL)
sealed interface InputJson extends Tagged {
    record None() implements InputJson {}

    record Choice(List<Input.Choice.Item> items) implements InputJson {}

    record Line(int longest, boolean numeric, String keys) implements InputJson {}

    record Edges(String panel, List<List<Cell>> among) implements InputJson {}

    record Cells(
            String panel,
            List<Cell> among,
            int count,
            @Nullable Cell origin,
            @Nullable List<String> words,
            @Nullable Boolean byColumn,
            @Nullable FigureJson figure,
            @Nullable List<String> otherPanels)
            implements InputJson {}

    record Places(String panel, List<Place> places, List<TapsJson> answers) implements InputJson {}

    record Spot(
            String panel,
            Box within,
            ShapesJson pen,
            boolean carries,
            Shape.@Nullable Disc reach,
            @Nullable Dashes dashes,
            Input.Spot.@Nullable Subject subject)
            implements InputJson {}

    record Tokens(
            String panel,
            Box within,
            List<TokenJson> kinds,
            boolean interchangeable,
            List<Box> taken,
            @Nullable String confirmedBy,
            @Nullable List<String> wanted)
            implements InputJson {}

    record Pieces(String panel, List<Touching> touchings, List<PieceKind> kinds, List<List<List<Cell>>> pieces)
            implements InputJson {}

    record Strokes(String subject, Box box, int mostStrokes, List<ShapeJson> under, boolean outlined)
            implements InputJson {}

    record Trail(String panel, String alphabet, List<Cell> empty) implements InputJson {}

    record Freehand(String panel, Box within, Shape.Disc from, Shape.Disc to, double width, List<Shape.Disc> ends)
            implements InputJson {}

    record TapsJson(String details, List<String> taps, List<String> line) {
        static TapsJson of(Input.Places.Answer answer) {
            return new TapsJson(answer.details(), answer.taps(), answer.line());
        }
    }

    record TokenJson(String id, Text name, Box box, ShapesJson shapes, boolean solid) {
        static TokenJson of(Token token) {
            return new TokenJson(token.id(), token.name(), token.box(), new ShapesJson(token.shapes()), token.solid());
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record PieceKind(String id, Text name, @Nullable Touching touching) {
        static PieceKind of(Input.Pieces.Kind kind) {
            return new PieceKind(kind.id(), kind.name(), kind.touching().orElse(null));
        }
    }

    static InputJson of(Input input) {
        return input.match(new Converter());
    }

    final class Converter implements Input.Cases<InputJson> {
        @Override
        public InputJson none(Input.None none) {
            return new None();
        }

        @Override
        public InputJson choice(Input.Choice choice) {
            return new Choice(choice.items());
        }

        @Override
        public InputJson line(Input.Line line) {
            return new Line(line.longest(), line.numeric(), line.keys());
        }

        @Override
        public InputJson edges(Input.Edges edges) {
            return new Edges(edges.panel(), transform(edges.among(), Piece::cells));
        }

        @Override
        public InputJson cells(Input.Cells cells) {
            return new Cells(
                    cells.panel(),
                    cells.among(),
                    cells.count(),
                    cells.origin().orElse(null),
                    cells.words().isEmpty() ? null : cells.words(),
                    cells.byColumn() ? true : null,
                    cells.figure().map(FigureJson::of).orElse(null),
                    cells.otherPanels().isEmpty() ? null : cells.otherPanels());
        }

        @Override
        public InputJson places(Input.Places places) {
            return new Places(places.panel(), places.places(), transform(places.answers(), TapsJson::of));
        }

        @Override
        public InputJson spot(Input.Spot spot) {
            return new Spot(
                    spot.panel(),
                    spot.within(),
                    new ShapesJson(spot.pen()),
                    spot.carries(),
                    spot.reach().orElse(null),
                    spot.dashes().orElse(null),
                    spot.subject().orElse(null));
        }

        @Override
        public InputJson tokens(Input.Tokens tokens) {
            return new Tokens(
                    tokens.panel(),
                    tokens.within(),
                    transform(tokens.kinds(), TokenJson::of),
                    tokens.interchangeable(),
                    tokens.taken(),
                    tokens.confirmedBy().map(Move::toString).orElse(null),
                    tokens.wanted().isEmpty() ? null : tokens.wanted());
        }

        @Override
        public InputJson pieces(Input.Pieces pieces) {
            return new Pieces(
                    pieces.panel(),
                    pieces.touchings(),
                    transform(pieces.kinds(), PieceKind::of),
                    transform(
                            pieces.pieces(),
                            forms -> transform(forms, form -> form.inCorner().cells())));
        }

        @Override
        public InputJson strokes(Input.Strokes strokes) {
            return new Strokes(
                    strokes.subject(),
                    strokes.box(),
                    strokes.mostStrokes(),
                    ShapeJson.allOf(strokes.under()),
                    strokes.outlined());
        }

        @Override
        public InputJson trail(Input.Trail trail) {
            return new Trail(trail.panel(), trail.alphabet(), trail.empty());
        }

        @Override
        public InputJson freehand(Input.Freehand line) {
            return new Freehand(line.panel(), line.within(), line.from(), line.to(), line.width(), line.ends());
        }
    }
}
