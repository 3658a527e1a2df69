package org.arkush.web.wire;

import static org.arkush.web.wire.ShapesJson.inFull;
import static org.arkush.web.wire.ShapesJson.inFullOrStamped;
import static org.arkush.web.wire.Values.plus;
import static org.arkush.web.wire.Values.typeOf;

import java.util.Optional;
import java.util.function.Function;
import org.arkush.api.Move;
import org.arkush.api.Text;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Token;
import org.arkush.web.json.Derived;
import org.arkush.web.json.Fields;
import org.arkush.web.json.Items;

/** Each kind of input as clients get it. */
record InputJson(Function<Text, Object> say) implements Input.Cases<Fields> {
    @Override
    public Fields none(Input.None none) {
        return typed(none);
    }

    @Override
    public Fields choice(Input.Choice choice) {
        return typed(choice)
                .and(
                        "items",
                        new Items<>(
                                choice.items(),
                                item -> Fields.of("details", item.details(), "label", said(item.label()))));
    }

    @Override
    public Fields line(Input.Line line) {
        return typed(line).and("longest", line.longest(), "numeric", line.numeric(), "keys", line.keys());
    }

    @Override
    public Fields edges(Input.Edges edges) {
        return typed(edges)
                .and("panel", edges.panel(), "among", new Items<>(edges.among(), edge -> Values.cells(edge.cells())));
    }

    @Override
    public Fields cells(Input.Cells cells) {
        Fields json =
                typed(cells).and("panel", cells.panel(), "among", Values.cells(cells.among()), "count", cells.count());
        json = plus(json, "origin", cells.origin().map(Values::cell));
        json = plus(json, "words", Optional.of(cells.words()).filter(words -> !words.isEmpty()));
        return cells.byColumn() ? json.and("byColumn", true) : json;
    }

    @Override
    public Fields spot(Input.Spot spot) {
        Fields json =
                typed(spot).and("panel", spot.panel(), "within", spot.within(), "pen", inFullOrStamped(spot.pen()));
        json = plus(plus(json.and("carries", spot.carries()), "reach", spot.reach()), "dashes", spot.dashes());
        return plus(json, "subject", spot.subject().map(this::subject));
    }

    Object barred(Input.Spot.Barred move) {
        return Fields.of("subject", subject(move.subject()), "carries", move.carries(), "reason", said(move.reason()));
    }

    private Fields subject(Input.Spot.Subject who) {
        return Fields.of("id", who.id(), "name", said(who.name()), "box", who.box());
    }

    @Override
    public Fields tokens(Input.Tokens tokens) {
        Fields json = typed(tokens)
                .and(
                        "panel",
                        tokens.panel(),
                        "within",
                        tokens.within(),
                        "kinds",
                        new Items<>(tokens.kinds(), this::token),
                        "interchangeable",
                        tokens.interchangeable(),
                        "taken",
                        tokens.taken());
        return plus(json, "confirmedBy", tokens.confirmedBy().map(Move::toString));
    }

    @Override
    public Fields pieces(Input.Pieces pieces) {
        return typed(pieces)
                .and(
                        "panel",
                        pieces.panel(),
                        "touching",
                        Values.named(pieces.touching()),
                        "touchings",
                        new Items<>(pieces.touchings(), Values::named),
                        "kinds",
                        new Items<>(pieces.kinds(), this::kind),
                        "pieces",
                        new Items<>(
                                pieces.pieces(),
                                forms -> new Items<>(
                                        forms,
                                        form -> Values.cells(form.inCorner().cells()))));
    }

    @Override
    public Fields strokes(Input.Strokes strokes) {
        return typed(strokes)
                .and(
                        "subject",
                        strokes.subject(),
                        "box",
                        strokes.box(),
                        "mostStrokes",
                        strokes.mostStrokes(),
                        "under",
                        inFull(strokes.under()),
                        "outlined",
                        strokes.outlined());
    }

    @Override
    public Fields trail(Input.Trail trail) {
        return typed(trail)
                .and("panel", trail.panel(), "alphabet", trail.alphabet(), "empty", Values.cells(trail.empty()));
    }

    @Override
    public Fields freehand(Input.Freehand line) {
        return typed(line)
                .and(
                        "panel",
                        line.panel(),
                        "within",
                        line.within(),
                        "from",
                        line.from(),
                        "to",
                        line.to(),
                        "width",
                        line.width());
    }

    private static Fields typed(Input input) {
        return Fields.of("type", typeOf(input));
    }

    private Object kind(Input.Pieces.Kind kind) {
        return plus(
                Fields.of("id", kind.id(), "name", said(kind.name())),
                "touching",
                kind.touching().map(Values::named));
    }

    private Object token(Token token) {
        return Fields.of(
                "id", token.id(),
                "name", said(token.name()),
                "box", token.box(),
                "shapes", inFullOrStamped(token.shapes()),
                "solid", token.solid());
    }

    private Object said(Text text) {
        return new Derived<>(text, say);
    }
}
