package org.arkush.terminal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Token;

/** Describes an input in words, since a terminal cannot highlight the choices as the page does. */
record TypingHints(String verb) implements Input.Cases<Stream<Text>> {
    static Stream<Text> of(Prompt prompt) {
        return prompt.input().match(new TypingHints(prompt.verb()));
    }

    @Override
    public Stream<Text> pieces(Input.Pieces pieces) {
        return pieces.kinds().isEmpty()
                ? Stream.empty()
                : Stream.of(
                        Text.of("terminal.marked-pieces"),
                        idsOf(pieces.kinds().stream().map(kind -> named(kind.id(), kind.name()))));
    }

    @Override
    public Stream<Text> tokens(Input.Tokens tokens) {
        List<Token> own =
                tokens.kinds().stream().filter(kind -> kind.own().isPresent()).toList();
        return own.isEmpty()
                ? Stream.empty()
                : Stream.of(idsOf(own.stream().map(kind -> named(kind.id(), kind.name()))));
    }

    @Override
    public Stream<Text> strokes(Input.Strokes strokes) {
        Box box = strokes.box();
        return Stream.of(
                Text.of("terminal.strokes"),
                Text.of(
                        "terminal.strokes-of",
                        verb + " " + strokes.subject(),
                        Typed.plain(box.left()),
                        Typed.plain(box.right()),
                        Typed.plain(box.top()),
                        Typed.plain(box.bottom()),
                        strokes.mostStrokes()));
    }

    @Override
    public Stream<Text> freehand(Input.Freehand line) {
        return Stream.of(Text.of(
                "terminal.freehand",
                verb,
                line.from().centre().toString(),
                line.to().centre().toString()));
    }

    @Override
    public Stream<Text> trail(Input.Trail trail) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> none(Input.None none) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> choice(Input.Choice choice) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> line(Input.Line line) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> edges(Input.Edges edges) {
        return Stream.empty();
    }

    @Override
    public Stream<Text> cells(Input.Cells cells) {
        return cells.origin().stream()
                .map(origin -> Text.of(
                        "terminal.ends",
                        cells.grid().name(origin),
                        cells.among().stream().sorted().map(cells.grid()::name).collect(joining(" "))));
    }

    @Override
    public Stream<Text> spot(Input.Spot spot) {
        return Stream.empty();
    }

    private static Text named(String id, Text name) {
        return Text.of("terminal.id", id, name);
    }

    private static Text idsOf(Stream<Text> kinds) {
        return Text.of("terminal.ids", kinds.toList());
    }
}
