package org.arkush.app.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.arkush.api.Move;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.app.json.Derived;
import org.arkush.app.json.Fields;
import org.arkush.app.json.Items;
import org.arkush.engine.words.Words;

/** The parts of a scene as clients get them. */
final class SceneJson {
    private final Function<Text, Object> say;

    /** A record of a sealed type: which one it is, and its own fields. */
    private record Variant(String type, @JsonUnwrapped Object fields) {}

    SceneJson(Words words) {
        this.say = words::say;
    }

    Object said(Text text) {
        return new Derived<>(text, say);
    }

    Object lines(List<Text> texts) {
        return new Items<>(texts, say);
    }

    Fields panel(Panel panel) {
        if (panel instanceof GridPanel grid) {
            return headed("grid", panel)
                    .and(
                            "grid", grid.grid(),
                            "marks", new Items<>(grid.marks(), this::gridMark),
                            "tallies", new Items<>(grid.tallies(), this::tally));
        } else if (panel instanceof SheetPanel sheet) {
            Fields json = headed("sheet", panel)
                    .and(
                            "width", sheet.width(),
                            "height", sheet.height(),
                            "near", named(sheet.near()),
                            "marks", new Items<>(sheet.marks(), this::sheetMark),
                            "rosters", new Items<>(sheet.rosters(), this::roster));
            return plus(json, "lastFold", sheet.lastFold().map(this::fold));
        }
        return headed("list", panel).and("lines", lines(((ListPanel) panel).lines()));
    }

    Object prompt(Prompt prompt) {
        return Fields.of(
                "verb", prompt.verb(),
                "label", said(prompt.label()),
                "instruction", said(prompt.instruction()),
                "secret", prompt.secret(),
                "input", input(prompt.input()));
    }

    static String named(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private Fields headed(String type, Panel panel) {
        return Fields.of("type", type, "id", panel.id(), "title", said(panel.title()));
    }

    private Object gridMark(GridMark mark) {
        return Fields.of(
                "cells", cells(mark.place().cells()),
                "figure", variant(mark.figure()),
                "ink", named(mark.ink()),
                "label", said(mark.label()));
    }

    private Object sheetMark(SheetMark mark) {
        return Fields.of(
                "shapes", shapes(mark.shapes()),
                "captions", mark.captions(),
                "ink", named(mark.ink()),
                "label", said(mark.label()));
    }

    private Object fold(SheetPanel.Fold fold) {
        return Fields.of(
                "number", fold.number(),
                "flap", named(fold.flap()),
                "againstTheLight", fold.againstTheLight(),
                "ink", new Items<>(fold.ink(), this::sheetMark));
    }

    private Object roster(SheetPanel.Roster roster) {
        return Fields.of(
                "title", said(roster.title()),
                "ink", named(roster.ink()),
                "tallies", new Items<>(roster.tallies(), this::tally));
    }

    private Object tally(Tally tally) {
        return Fields.of("label", said(tally.label()), "bars", new Items<>(tally.bars(), bar -> bar));
    }

    private Object token(Token token) {
        return Fields.of(
                "id", token.id(),
                "name", said(token.name()),
                "box", token.box(),
                "shapes", shapes(token.shapes()),
                "solid", token.solid());
    }

    private Fields input(Input input) {
        Fields json = Fields.of("type", typeOf(input));
        if (input instanceof Input.Choice choice) {
            return json.and(
                    "items",
                    new Items<>(
                            choice.items(), item -> Fields.of("details", item.details(), "label", said(item.label()))));
        } else if (input instanceof Input.Cells cells) {
            return json.and("panel", cells.panel(), "among", cells(cells.among()), "count", cells.count());
        } else if (input instanceof Input.Edges edges) {
            return json.and("panel", edges.panel(), "among", new Items<>(edges.among(), edge -> cells(edge.cells())));
        } else if (input instanceof Input.Line line) {
            return json.and("longest", line.longest(), "numeric", line.numeric());
        } else if (input instanceof Input.Pieces pieces) {
            return json.and(
                    "panel", pieces.panel(),
                    "touching", named(pieces.touching()),
                    "pieces",
                            new Items<>(
                                    pieces.pieces(),
                                    forms -> new Items<>(
                                            forms, form -> cells(form.inCorner().cells()))));
        } else if (input instanceof Input.Spot spot) {
            json = json.and("panel", spot.panel(), "within", spot.within(), "pen", shapes(spot.pen()));
            json = plus(plus(json, "reach", spot.reach()), "dashes", spot.dashes());
            return plus(
                    json,
                    "subject",
                    spot.subject().map(who -> Fields.of("id", who.id(), "name", said(who.name()), "box", who.box())));
        } else if (input instanceof Input.Tokens tokens) {
            json = json.and(
                    "panel", tokens.panel(),
                    "within", tokens.within(),
                    "kinds", new Items<>(tokens.kinds(), this::token),
                    "interchangeable", tokens.interchangeable(),
                    "taken", tokens.taken());
            return plus(json, "confirmedBy", tokens.confirmedBy().map(Move::toString));
        }
        return json;
    }

    private static Fields plus(Fields json, String name, Optional<?> value) {
        return value.map(present -> json.and(name, present)).orElse(json);
    }

    private static Object cells(List<Cell> cells) {
        return new Items<>(cells, cell -> new int[] {cell.column(), cell.row()});
    }

    private static Object shapes(List<Shape> shapes) {
        return new Items<>(shapes, SceneJson::variant);
    }

    private static Object variant(Object value) {
        return new Variant(typeOf(value), value);
    }

    private static String typeOf(Object variant) {
        return variant.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
