package org.arkush.core.screens;

import static java.util.stream.Collectors.toSet;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetPanel;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;

/**
 * Finds which ink each seat's marks have for one viewer. A game either gives each seat the same ink for everybody, or
 * draws the viewer's side in {@link Ink#OWN}. It does not say which, so the viewer's paper is compared with an
 * onlooker's, who sees the first seat in that ink either way.
 */
public final class SeatInks {
    private static final Set<Ink> OF_SIDES = EnumSet.of(Ink.OWN, Ink.ENEMY, Ink.THIRD, Ink.FOURTH);

    /** Unknown while the paper has no side's mark on it. Kept, since finding out takes a second drawing. */
    private Optional<Boolean> bySeat = Optional.empty();

    private record Inked(String panel, Object place, Ink ink) {}

    public Ink of(Seat seat, Screen screen) {
        Seat viewer = screen.history().viewer().seat().orElse(Seat.ONE);
        if (viewer.equals(Seat.ONE) || isBySeat(screen)) {
            return Ink.of(seat);
        }
        return seat.equals(viewer) ? Ink.OWN : Ink.of(seat.equals(Seat.ONE) ? viewer : seat);
    }

    private boolean isBySeat(Screen screen) {
        if (bySeat.isEmpty() && marksOf(screen.scene()).anyMatch(mark -> OF_SIDES.contains(mark.ink()))) {
            Position position = screen.position();
            Scene onlookers = screen.referee().scene(position, Referee.viewer(position, Optional.empty()));
            bySeat = Optional.of(inOwnInk(screen.scene()).equals(inOwnInk(onlookers)));
        }
        return bySeat.orElse(false);
    }

    private static Set<Inked> inOwnInk(Scene scene) {
        return marksOf(scene).filter(mark -> mark.ink() == Ink.OWN).collect(toSet());
    }

    private static Stream<Inked> marksOf(Scene scene) {
        return scene.panels().stream()
                .flatMap(panel -> panel.match(new Panel.Cases<Stream<Inked>>() {
                    @Override
                    public Stream<Inked> grid(GridPanel grid) {
                        return grid.marks().stream().map(mark -> new Inked(grid.id(), mark.place(), mark.ink()));
                    }

                    @Override
                    public Stream<Inked> sheet(SheetPanel sheet) {
                        return sheet.marks().stream().map(mark -> new Inked(sheet.id(), mark.shapes(), mark.ink()));
                    }

                    @Override
                    public Stream<Inked> list(ListPanel list) {
                        return Stream.empty();
                    }
                }));
    }
}
