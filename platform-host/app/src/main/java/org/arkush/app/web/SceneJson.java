package org.arkush.app.web;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.api.Typed;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.words.Words;

/** The parts of a scene as the page gets them. The page's {@code types.js} describes the same shapes. */
final class SceneJson {
    private final Words words;

    SceneJson(Words words) {
        this.words = words;
    }

    Object panel(Panel panel) {
        Map<String, Object> json = new TreeMap<>(Map.of(
                "id", panel.id(),
                "title", words.say(panel.title()),
                "tallies",
                        panel.tallies().stream()
                                .map(tally -> Map.of("label", words.say(tally.label()), "bars", tally.bars()))
                                .toList()));
        if (panel instanceof GridPanel grid) {
            json.putAll(Map.of(
                    "type",
                    "grid",
                    "grid",
                    grid.grid(),
                    "marks",
                    grid.marks().stream().map(this::mark).toList()));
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

    private Object mark(GridMark mark) {
        Map<String, Object> figure = new TreeMap<>(Map.of("type", nameOf(mark.figure())));
        Requests.JSON
                .valueToTree(mark.figure())
                .properties()
                .forEach(field -> figure.put(field.getKey(), field.getValue()));
        return Map.of(
                "cells",
                cells(mark.place().cells()),
                "figure",
                figure,
                "ink",
                Typed.keyword(mark.ink().name()),
                "label",
                words.say(mark.label()));
    }

    private Object input(Input input) {
        Map<String, Object> json = new TreeMap<>(Map.of("type", nameOf(input)));
        if (input instanceof Input.Choice choice) {
            json.put(
                    "items",
                    choice.items().stream()
                            .map(item -> Map.of("details", item.details(), "label", words.say(item.label())))
                            .toList());
        } else if (input instanceof Input.Cells cells) {
            json.putAll(Map.of("panel", cells.panel(), "among", cells(cells.among()), "count", cells.count()));
        } else if (input instanceof Input.Pieces pieces) {
            json.putAll(Map.of(
                    "panel", pieces.panel(),
                    "touching", Typed.keyword(pieces.touching().name()),
                    "pieces",
                            pieces.pieces().stream()
                                    .map(forms -> forms.stream()
                                            .map(form -> cells(form.inCorner().cells()))
                                            .toList())
                                    .toList()));
        }
        return json;
    }

    private static List<List<Integer>> cells(List<Cell> cells) {
        return cells.stream().map(cell -> List.of(cell.column(), cell.row())).toList();
    }

    private static String nameOf(Object variant) {
        return Typed.keyword(variant.getClass().getSimpleName());
    }
}
