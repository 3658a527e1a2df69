package org.arkush.terminal;

import java.util.stream.Stream;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Token;

/** The cells, choices and other values of an input that can be typed after its verb. */
final class ListedDetails implements Input.Cases<Stream<String>> {
    @Override
    public Stream<String> cells(Input.Cells cells) {
        return cells.singles();
    }

    @Override
    public Stream<String> choice(Input.Choice choice) {
        return choice.items().stream().map(Input.Choice.Item::details);
    }

    @Override
    public Stream<String> edges(Input.Edges edges) {
        return edges.among().stream().map(edges.grid()::name);
    }

    @Override
    public Stream<String> spot(Input.Spot spot) {
        return spot.subject().stream().map(Input.Spot.Subject::id);
    }

    @Override
    public Stream<String> tokens(Input.Tokens tokens) {
        return tokens.kinds().stream().map(Token::id);
    }

    @Override
    public Stream<String> strokes(Input.Strokes strokes) {
        return Stream.of(strokes.subject());
    }

    @Override
    public Stream<String> trail(Input.Trail trail) {
        return Stream.empty();
    }

    @Override
    public Stream<String> freehand(Input.Freehand freehand) {
        return Stream.empty();
    }

    @Override
    public Stream<String> none(Input.None none) {
        return Stream.empty();
    }

    @Override
    public Stream<String> line(Input.Line line) {
        return Stream.empty();
    }

    @Override
    public Stream<String> pieces(Input.Pieces pieces) {
        return Stream.empty();
    }
}
