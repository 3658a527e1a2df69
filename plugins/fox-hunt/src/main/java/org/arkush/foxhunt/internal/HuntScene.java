package org.arkush.foxhunt.internal;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.Tally;
import org.arkush.foxhunt.FoxHunt;
import org.arkush.foxhunt.Hunt;
import org.arkush.foxhunt.Scan;

/** Draws one viewer's view of a hunt: a field for each hunter, with the viewer's own hunt first. */
final class HuntScene {
    /** A fox's head with two ears, with room inside for a number. */
    private static final String HEAD = "M1 0.8L3.4 2.4H6.6L9 0.8L9.3 5.6L5 9.5L0.7 5.6Z";

    private static final Figure FOX = new Figure.Doodle("V", HEAD + "M3.2 5h.3M6.5 5h.3", false);

    private HuntScene() {}

    static Scene of(Hunt hunt, Terms terms) {
        Seat viewer = hunt.viewer().orElse(Seat.ONE);
        Scene scene = Scene.of(Stream.of(viewer, Hunt.rivalOf(viewer, terms))
                .distinct()
                .map(hunter -> fieldOf(hunter, hunt, terms))
                .toArray(Panel[]::new));
        if (!hunt.toHide().isEmpty()) {
            int foxes = terms.get(FoxHunt.FOXES, viewer);
            Input where =
                    new Input.Cells(panelOf(viewer.opponent()), FoxHunt.GRID, FoxHunt.GRID.cells(), foxes).drawnAs(FOX);
            return scene.with(Prompt.of(FoxHuntGame.HIDE, Text.of("fox-hunt.hide", foxes), where));
        }
        Input cell = new Input.Cells(panelOf(viewer), FoxHunt.GRID, unscanned(hunt.scansOf(viewer)), 1);
        return scene.with(
                Prompt.of(FoxHuntGame.SCAN, Text.of("fox-hunt.scan"), cell).inPlainSight());
    }

    static List<Cell> unscanned(List<Scan> scans) {
        Set<Cell> scanned = scans.stream().map(Scan::cell).collect(toSet());
        return Immutables.only(FoxHunt.GRID.cells(), cell -> !scanned.contains(cell));
    }

    /** The unscanned cells in line with a scan whose foxes are all found. None if a house rule changes the counts. */
    static List<Cell> ruledOut(List<Scan> scans, Terms terms) {
        if (terms.isAmended(FoxHunt.COUNT)) {
            return List.of();
        }
        List<Scan> finds = Immutables.only(scans, Scan::found);
        List<Scan> spent = Immutables.only(scans, scan -> scan.count() == foundInLineWith(scan, finds, terms));
        return Immutables.only(unscanned(scans), cell -> spent.stream().anyMatch(scan -> scan.covers(cell, terms)));
    }

    static long foundInLineWith(Scan scan, List<Scan> scans, Terms terms) {
        return scans.stream()
                .filter(other -> other.found() && scan.covers(other.cell(), terms))
                .count();
    }

    private static Panel fieldOf(Seat hunter, Hunt hunt, Terms terms) {
        List<Scan> scans = hunt.scansOf(hunter);
        List<GridMark> marks = new ArrayList<>();
        ruledOut(scans, terms)
                .forEach(cell -> marks.add(GridMark.on(cell, Figure.DOT, Ink.HINT, Text.of("fox-hunt.no-fox"))));
        Optional.ofNullable(hunt.quarry().get(hunter)).stream()
                .flatMap(foxes -> foxes.cells().stream())
                .filter(unscanned(scans)::contains)
                .forEach(fox -> marks.add(GridMark.on(fox, FOX, Ink.of(hunter.opponent()), Text.of("fox-hunt.fox"))));
        for (Scan scan : scans) {
            if (scan.found()) {
                marks.add(GridMark.on(scan.cell(), new Figure.Highlight(), Ink.NEUTRAL, Text.of("fox-hunt.found-fox")));
                marks.add(GridMark.on(
                        scan.cell(), new Figure.Doodle("", HEAD, false), Ink.HIT, Text.of("fox-hunt.found-fox")));
            }
            marks.add(GridMark.on(
                    scan.cell(),
                    new Figure.Writing(Integer.toString(scan.count())),
                    Ink.of(hunter),
                    Text.of("fox-hunt.in-line")));
        }
        int all = terms.get(FoxHunt.FOXES, Hunt.rivalOf(hunter, terms));
        int left = hunt.leftFor(hunter, terms);
        List<Tally.Bar> foxes = IntStream.range(0, all)
                .mapToObj(fox -> new Tally.Bar(1, fox >= left))
                .toList();
        return new GridPanel(
                panelOf(hunter),
                Text.of(
                        hunt.viewer().filter(hunter.opponent()::equals).isPresent()
                                ? "fox-hunt.own-field"
                                : "fox-hunt.field",
                        hunter),
                FoxHunt.GRID,
                marks,
                List.of(new Tally(Text.of("fox-hunt.left", left, scans.size()), foxes)));
    }

    private static String panelOf(Seat hunter) {
        return "hunt-" + hunter.number();
    }
}
