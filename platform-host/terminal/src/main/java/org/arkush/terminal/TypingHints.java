package org.arkush.terminal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Token;

/**
 * What a terminal offers for a prompt, since it cannot highlight the choices as the page does.
 *
 * @param details the cells, choices and other values that can be typed after the verb
 * @param hints the input in words
 */
record TypingHints(List<String> details, List<Text> hints) {
    private static final TypingHints NONE = new TypingHints(List.of(), List.of());

    static TypingHints of(Prompt prompt) {
        return prompt.input().match(new ByKind(prompt.verb()));
    }

    private static TypingHints listing(Stream<String> details) {
        return new TypingHints(details.toList(), List.of());
    }

    private TypingHints saying(Text... texts) {
        return new TypingHints(details, List.of(texts));
    }

    private record ByKind(String verb) implements Input.Cases<TypingHints> {
        @Override
        public TypingHints choice(Input.Choice choice) {
            return listing(choice.items().stream().map(Input.Choice.Item::details));
        }

        @Override
        public TypingHints edges(Input.Edges edges) {
            return listing(edges.among().stream().map(edges.grid()::name));
        }

        @Override
        public TypingHints places(Input.Places places) {
            return listing(places.details());
        }

        @Override
        public TypingHints spot(Input.Spot spot) {
            return listing(spot.subject().stream().map(Input.Spot.Subject::id));
        }

        @Override
        public TypingHints cells(Input.Cells cells) {
            Optional<Text> ends = cells.origin()
                    .map(origin -> Text.of(
                            "terminal.ends",
                            cells.grid().name(origin),
                            cells.among().stream()
                                    .sorted()
                                    .map(cells.grid()::name)
                                    .collect(joining(" "))));
            return new TypingHints(cells.singles().toList(), ends.stream().toList());
        }

        @Override
        public TypingHints pieces(Input.Pieces pieces) {
            List<Text> kinds = pieces.kinds().stream()
                    .map(kind -> Text.of("terminal.id", kind.id(), kind.name()))
                    .toList();
            return kinds.isEmpty()
                    ? NONE
                    : NONE.saying(Text.of("terminal.marked-pieces"), Text.of("terminal.ids", kinds));
        }

        @Override
        public TypingHints tokens(Input.Tokens tokens) {
            TypingHints ids = listing(tokens.kinds().stream().map(Token::id));
            List<Text> own = tokens.kinds().stream()
                    .filter(kind -> kind.own().isPresent())
                    .map(kind -> Text.of("terminal.id", kind.id(), kind.name()))
                    .toList();
            return own.isEmpty() ? ids : ids.saying(Text.of("terminal.ids", own));
        }

        @Override
        public TypingHints strokes(Input.Strokes strokes) {
            Box box = strokes.box();
            Text limits = Text.of(
                    "terminal.strokes-of",
                    verb + " " + strokes.subject(),
                    Typed.plain(box.left()),
                    Typed.plain(box.right()),
                    Typed.plain(box.top()),
                    Typed.plain(box.bottom()),
                    strokes.mostStrokes());
            return listing(Stream.of(strokes.subject())).saying(Text.of("terminal.strokes"), limits);
        }

        @Override
        public TypingHints freehand(Input.Freehand line) {
            return NONE.saying(Text.of(
                    "terminal.freehand",
                    verb,
                    line.from().centre().toString(),
                    line.to().centre().toString()));
        }

        @Override
        public TypingHints trail(Input.Trail trail) {
            return NONE;
        }

        @Override
        public TypingHints none(Input.None none) {
            return NONE;
        }

        @Override
        public TypingHints line(Input.Line line) {
            return NONE;
        }
    }
}
