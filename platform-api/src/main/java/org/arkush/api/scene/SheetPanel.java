package org.arkush.api.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.sheet.Box;

/**
 * A blank sheet, creased down its middle unless it is {@linkplain #flat flat}.
 *
 * @param near the viewer's half
 * @param rosters tallies under the sheet, by side
 * @param forTyping lines that only the terminal shows, such as the coordinates that a typed move needs
 * @param lastFold the latest fold, which the browser animates whenever its number has grown
 */
public record SheetPanel(
        String id,
        Text title,
        double width,
        double height,
        Half near,
        List<SheetMark> marks,
        List<Roster> rosters,
        List<Text> forTyping,
        Optional<Fold> lastFold,
        @Internal boolean creased)
        implements Panel {
    /** One side of the crease. */
    public enum Half {
        LEFT,
        RIGHT
    }

    /** One side's tallies. */
    public record Roster(Text title, Ink ink, List<Tally> tallies) {
        public Roster {
            tallies = List.copyOf(tallies);
        }
    }

    /**
     * The sheet being folded and opened again.
     *
     * @param number counts the match's folds from 1
     * @param flap the half that is turned over
     * @param againstTheLight whether it is held up to show through, and not pressed to print
     * @param ink the marks that this fold is about, where they were drawn
     */
    public record Fold(int number, Half flap, boolean againstTheLight, List<SheetMark> ink) {
        public Fold {
            ink = List.copyOf(ink);
        }
    }

    public SheetPanel(
            String id,
            Text title,
            double width,
            double height,
            Half near,
            List<SheetMark> marks,
            List<Roster> rosters,
            List<Text> forTyping,
            Optional<Fold> lastFold) {
        this(id, title, width, height, near, marks, rosters, forTyping, lastFold, true);
    }

    @Internal
    public SheetPanel {
        marks = List.copyOf(marks);
        rosters = List.copyOf(rosters);
        forTyping = List.copyOf(forTyping);
    }

    /** Returns a sheet that is never folded, and has no halves. */
    public static SheetPanel flat(
            String id, Text title, Box size, List<SheetMark> marks, List<Roster> rosters, List<Text> forTyping) {
        return new SheetPanel(
                id, title, size.width(), size.height(), Half.LEFT, marks, rosters, forTyping, Optional.empty(), false);
    }

    /** Returns this sheet with more marks on top. */
    SheetPanel with(List<SheetMark> more) {
        return new SheetPanel(
                id,
                title,
                width,
                height,
                near,
                Stream.concat(marks.stream(), more.stream()).toList(),
                rosters,
                forTyping,
                lastFold,
                creased);
    }

    @Internal
    @Override
    public <R> R match(Cases<R> cases) {
        return cases.sheet(this);
    }
}
