package org.arkush.web.wire;

import static org.arkush.web.wire.Values.cells;
import static org.arkush.web.wire.Values.named;
import static org.arkush.web.wire.Values.plus;
import static org.arkush.web.wire.Values.variant;

import java.util.List;
import java.util.function.Function;
import org.arkush.api.Text;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.web.json.Derived;
import org.arkush.web.json.Fields;
import org.arkush.web.json.Items;

/** Each kind of panel as clients get it. A sheet also carries the large drawings of the prompts. */
record PanelJson(Function<Text, Object> say, List<Prompt> prompts) implements Panel.Cases<Fields> {
    @Override
    public Fields grid(GridPanel grid) {
        return headed("grid", grid)
                .and(
                        "grid",
                        grid.grid(),
                        "lattice",
                        grid.lattice(),
                        "marks",
                        new Items<>(grid.marks(), this::gridMark),
                        "tallies",
                        new Items<>(grid.tallies(), this::tally));
    }

    @Override
    public Fields sheet(SheetPanel sheet) {
        Fields json = headed("sheet", sheet)
                .and(
                        "width",
                        sheet.width(),
                        "height",
                        sheet.height(),
                        "creased",
                        sheet.creased(),
                        "near",
                        named(sheet.near()),
                        "marks",
                        new Items<>(sheet.marks(), this::sheetMark),
                        "drawings",
                        ShapesJson.drawingsOf(sheet, prompts),
                        "rosters",
                        new Items<>(sheet.rosters(), this::roster));
        return plus(json, "lastFold", sheet.lastFold().map(this::fold));
    }

    @Override
    public Fields list(ListPanel list) {
        return headed("list", list).and("lines", new Items<>(list.lines(), say));
    }

    private Fields headed(String type, Panel panel) {
        return Fields.of("type", type, "id", panel.id(), "title", said(panel.title()));
    }

    private Object gridMark(GridMark mark) {
        return Fields.of(
                "cells", cells(mark.place().cells()),
                "figure", figure(mark.figure()),
                "ink", named(mark.ink()),
                "label", said(mark.label()));
    }

    private static Object figure(Figure figure) {
        return figure instanceof Figure.Path path
                ? Fields.of("type", Values.typeOf(path), "points", path.points(), "pen", named(path.pen()))
                : variant(figure);
    }

    private Object sheetMark(SheetMark mark) {
        return Fields.of(
                "shapes", ShapesJson.inFullOrStamped(mark.shapes()),
                "captions", new Items<>(mark.captions(), this::caption),
                "ink", named(mark.ink()),
                "label", said(mark.label()));
    }

    private Object caption(SheetMark.Caption caption) {
        return Fields.of("centre", caption.centre(), "text", said(caption.text()), "size", caption.size());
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
        return Fields.of("label", said(tally.label()), "bars", new Items<>(tally.bars(), PanelJson::bar));
    }

    private static Object bar(Tally.Bar bar) {
        return Values.plus(
                Fields.of("length", bar.length(), "crossedOut", bar.crossedOut()),
                "shape",
                bar.shape().map(MarkedPiece::rows));
    }

    private Object said(Text text) {
        return new Derived<>(text, say);
    }
}
