package org.arkush.app.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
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
import org.arkush.api.sheet.Token;
import org.arkush.engine.words.Words;

/** The parts of a scene as the page gets them. The page's {@code types.js} describes the same shapes. */
final class SceneJson {
    private final Words words;

    SceneJson(Words words) {
        this.words = words;
    }

    Object panel(Panel panel) {
        Map<String, Object> json = new TreeMap<>(Map.of("id", panel.id(), "title", words.say(panel.title())));
        if (panel instanceof GridPanel grid) {
            json.putAll(Map.of(
                    "type",
                    "grid",
                    "grid",
                    grid.grid(),
                    "marks",
                    each(grid.marks(), this::gridMark),
                    "tallies",
                    each(grid.tallies(), this::tally)));
        } else if (panel instanceof ListPanel list) {
            json.putAll(Map.of("type", "list", "lines", each(list.lines(), words::say)));
        } else if (panel instanceof SheetPanel sheet) {
            json.putAll(Map.of(
                    "type", "sheet", "width", sheet.width(), "height", sheet.height(), "near", named(sheet.near())));
            json.putAll(Map.of(
                    "marks", each(sheet.marks(), this::sheetMark), "rosters", each(sheet.rosters(), this::roster)));
            sheet.lastFold()
                    .ifPresent(fold -> json.put(
                            "lastFold",
                            Map.of(
                                    "number",
                                    fold.number(),
                                    "flap",
                                    named(fold.flap()),
                                    "againstTheLight",
                                    fold.againstTheLight(),
                                    "ink",
                                    each(fold.ink(), this::sheetMark))));
        }
        return json;
    }

    Object prompt(Prompt prompt) {
        return Map.of(
                "verb",
                prompt.verb(),
                "label",
                words.say(prompt.label()),
                "instruction",
                words.say(prompt.instruction()),
                "secret",
                prompt.secret(),
                "input",
                input(prompt.input()));
    }

    private Object gridMark(GridMark mark) {
        return Map.of(
                "cells",
                cells(mark.place().cells()),
                "figure",
                typed(mark.figure()),
                "ink",
                named(mark.ink()),
                "label",
                words.say(mark.label()));
    }

    private Object sheetMark(SheetMark mark) {
        return Map.of(
                "shapes",
                each(mark.shapes(), SceneJson::typed),
                "captions",
                mark.captions(),
                "ink",
                named(mark.ink()),
                "label",
                words.say(mark.label()));
    }

    private Object roster(SheetPanel.Roster roster) {
        return Map.of(
                "title",
                words.say(roster.title()),
                "ink",
                named(roster.ink()),
                "tallies",
                each(roster.tallies(), this::tally));
    }

    private Object tally(Tally tally) {
        return Map.of("label", words.say(tally.label()), "bars", tally.bars());
    }

    private Object token(Token token) {
        return Map.of(
                "id",
                token.id(),
                "name",
                words.say(token.name()),
                "box",
                token.box(),
                "shapes",
                each(token.shapes(), SceneJson::typed),
                "solid",
                token.solid());
    }

    private Object input(Input input) {
        Map<String, Object> json = new TreeMap<>(Map.of("type", typeOf(input)));
        if (input instanceof Input.Choice choice) {
            json.put(
                    "items",
                    each(choice.items(), item -> Map.of("details", item.details(), "label", words.say(item.label()))));
        } else if (input instanceof Input.Cells cells) {
            json.putAll(Map.of("panel", cells.panel(), "among", cells(cells.among()), "count", cells.count()));
        } else if (input instanceof Input.Edges edges) {
            json.putAll(Map.of("panel", edges.panel(), "among", each(edges.among(), edge -> cells(edge.cells()))));
        } else if (input instanceof Input.Line line) {
            json.putAll(Map.of("longest", line.longest(), "numeric", line.numeric()));
        } else if (input instanceof Input.Pieces pieces) {
            json.putAll(Map.of(
                    "panel",
                    pieces.panel(),
                    "touching",
                    named(pieces.touching()),
                    "pieces",
                    each(
                            pieces.pieces(),
                            forms -> each(forms, form -> cells(form.inCorner().cells())))));
        } else if (input instanceof Input.Spot spot) {
            json.putAll(
                    Map.of("panel", spot.panel(), "within", spot.within(), "pen", each(spot.pen(), SceneJson::typed)));
            spot.reach().ifPresent(reach -> json.put("reach", reach));
            spot.dashes().ifPresent(dashes -> json.put("dashes", dashes));
            spot.subject()
                    .ifPresent(who -> json.put(
                            "subject", Map.of("id", who.id(), "name", words.say(who.name()), "box", who.box())));
        } else if (input instanceof Input.Tokens tokens) {
            json.putAll(Map.of(
                    "panel",
                    tokens.panel(),
                    "within",
                    tokens.within(),
                    "kinds",
                    each(tokens.kinds(), this::token),
                    "interchangeable",
                    tokens.interchangeable(),
                    "taken",
                    tokens.taken()));
            tokens.confirmedBy().ifPresent(move -> json.put("confirmedBy", move.toString()));
        }
        return json;
    }

    private static Object cells(List<Cell> cells) {
        return each(cells, cell -> List.of(cell.column(), cell.row()));
    }

    /** A record of a sealed type: its own fields, and which one it is. */
    private static Object typed(Object variant) {
        return Requests.JSON.<ObjectNode>valueToTree(variant).put("type", typeOf(variant));
    }

    private static String typeOf(Object variant) {
        return variant.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    private static String named(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static <T> List<Object> each(List<T> items, Function<T, Object> json) {
        return items.stream().map(json).toList();
    }
}
