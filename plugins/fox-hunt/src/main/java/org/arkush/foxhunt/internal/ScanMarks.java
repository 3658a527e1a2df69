package org.arkush.foxhunt.internal;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.foxhunt.FoxHunt;
import org.arkush.foxhunt.Scan;

/** Draws one hunter's scans, and pencils in the cells that they rule out. */
final class ScanMarks {
    /** A fox's head with two ears, with room inside for a number. */
    private static final String HEAD = "M1 0.8L3.4 2.4H6.6L9 0.8L9.3 5.6L5 9.5L0.7 5.6Z";

    static final Figure FOX = new Figure.Doodle("V", HEAD + "M3.2 5h.3M6.5 5h.3", false);

    private ScanMarks() {}

    static List<GridMark> of(List<Scan> scans, Terms terms) {
        List<GridMark> marks = new ArrayList<>();
        Text noFox = Text.of("fox-hunt.no-fox").assuming(FoxHunt.COUNT);
        ruledOut(scans, terms).forEach(cell -> marks.add(GridMark.on(cell, Figure.DOT, Ink.HINT, noFox)));
        for (Scan scan : scans) {
            if (scan.found()) {
                Text found = Text.of("fox-hunt.found-fox");
                marks.add(GridMark.on(scan.cell(), new Figure.Highlight(), Ink.NEUTRAL, found));
                marks.add(GridMark.on(scan.cell(), new Figure.Doodle("", HEAD, false), Ink.HIT, found));
            }
            Figure count = new Figure.Writing(Integer.toString(scan.count()));
            marks.add(GridMark.on(scan.cell(), count, Ink.of(scan.by()), Text.of("fox-hunt.in-line")));
        }
        return marks;
    }

    /** The unscanned cells in line with a scan whose foxes are all found. */
    private static List<Cell> ruledOut(List<Scan> scans, Terms terms) {
        List<Scan> finds = Immutables.only(scans, Scan::found);
        List<Scan> spent = Immutables.only(
                scans,
                scan -> scan.count()
                        == Immutables.only(finds, find -> scan.covers(find.cell(), terms))
                                .size());
        List<Cell> scanned = scans.stream().map(Scan::cell).toList();
        return Immutables.only(
                FoxHunt.GRID.cells(),
                cell -> spent.stream().anyMatch(scan -> scan.covers(cell, terms)) && !scanned.contains(cell));
    }
}
