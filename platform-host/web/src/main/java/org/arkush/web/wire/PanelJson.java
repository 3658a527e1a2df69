package org.arkush.web.wire;

import static com.google.common.collect.Lists.transform;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Place;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.api.sheet.Point;
import org.jspecify.annotations.Nullable;

/** One piece of paper in a scene. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public sealed interface PanelJson extends Tagged {
    record Grid(
            String id, Text title, GridJson grid, boolean lattice, List<GridMarkJson> marks, List<TallyJson> tallies)
            implements PanelJson {}

    record Sheet(
            String id,
            Text title,
            double width,
            double height,
            boolean creased,
            SheetPanel.Half near,
            List<SheetMarkJson> marks,
            List<ShapesJson.Drawing> drawings,
            List<Roster> rosters,
            @Nullable Fold lastFold)
            implements PanelJson {}

    record Lines(String id, Text title, List<Text> lines) implements PanelJson {
        @Override
        public String type() {
            return "list";
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record GridJson(
            String letters, int width, int height, @Nullable List<Place> places) {
        static GridJson of(org.arkush.api.grid.Grid grid) {
            return new GridJson(grid.letters(), grid.width(), grid.height(), grid.isRegular() ? null : grid.places());
        }
    }

    record GridMarkJson(List<Cell> cells, FigureJson figure, Ink ink, Text label) {
        static GridMarkJson of(GridMark mark) {
            return new GridMarkJson(mark.place().cells(), FigureJson.of(mark.figure()), mark.ink(), mark.label());
        }
    }

    record SheetMarkJson(ShapesJson shapes, List<Caption> captions, Ink ink, Text label) {
        static SheetMarkJson of(SheetMark mark) {
            List<Caption> captions =
                    transform(mark.captions(), each -> new Caption(each.centre(), each.text(), each.size()));
            return new SheetMarkJson(new ShapesJson(mark.shapes()), captions, mark.ink(), mark.label());
        }
    }

    record Caption(Point centre, Text text, double size) {}

    record Fold(int number, SheetPanel.Half flap, boolean againstTheLight, List<SheetMarkJson> ink) {
        static Fold of(SheetPanel.Fold fold) {
            return new Fold(
                    fold.number(), fold.flap(), fold.againstTheLight(), transform(fold.ink(), SheetMarkJson::of));
        }
    }

    record Roster(Text title, Ink ink, List<TallyJson> tallies) {
        static Roster of(SheetPanel.Roster roster) {
            return new Roster(roster.title(), roster.ink(), transform(roster.tallies(), TallyJson::of));
        }
    }

    record TallyJson(Text label, List<Bar> bars) {
        static TallyJson of(Tally tally) {
            return new TallyJson(tally.label(), transform(tally.bars(), Bar::of));
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Bar(
            int length,
            boolean crossedOut,
            @Nullable String shape,
            @Nullable FigureJson figure) {
        static Bar of(Tally.Bar bar) {
            return new Bar(
                    bar.length(),
                    bar.crossedOut(),
                    bar.shape().map(MarkedPiece::rows).orElse(null),
                    bar.figure().map(FigureJson::of).orElse(null));
        }
    }

    static List<PanelJson> allOf(List<Panel> panels) {
        return allOf(panels, List.of());
    }

    /** For panels that are sent together with prompts. A sheet carries the prompts' large drawings too. */
    static List<PanelJson> allOf(List<Panel> panels, List<Prompt> prompts) {
        Panel.Cases<PanelJson> cases = new Panel.Cases<>() {
            @Override
            public PanelJson grid(GridPanel grid) {
                return new Grid(
                        grid.id(),
                        grid.title(),
                        GridJson.of(grid.grid()),
                        grid.lattice(),
                        transform(grid.marks(), GridMarkJson::of),
                        transform(grid.tallies(), TallyJson::of));
            }

            @Override
            public PanelJson sheet(SheetPanel sheet) {
                return new Sheet(
                        sheet.id(),
                        sheet.title(),
                        sheet.width(),
                        sheet.height(),
                        sheet.creased(),
                        sheet.near(),
                        transform(sheet.marks(), SheetMarkJson::of),
                        ShapesJson.drawingsOf(sheet, prompts),
                        transform(sheet.rosters(), Roster::of),
                        sheet.lastFold().map(Fold::of).orElse(null));
            }

            @Override
            public PanelJson list(ListPanel list) {
                return new Lines(list.id(), list.title(), list.lines());
            }
        };
        return panels.stream().map(panel -> panel.match(cases)).toList();
    }
}
