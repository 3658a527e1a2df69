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
    private static final Set<Ink> SIDE_INKS = EnumSet.of(Ink.OWN, Ink.ENEMY, Ink.THIRD, Ink.FOURTH);

    /** Empty until a side has a mark. It is kept because drawing a second scene makes a screen a quarter slower. */
    private Optional<Boolean> sameForAll = Optional.empty();

    private record Mark(String panel, Object place, Ink ink) {}

    public Ink of(Seat seat, Screen screen) {
        Seat viewer = screen.history().viewer().seat().orElse(Seat.ONE);
        if (viewer.equals(Seat.ONE) || isSameForAll(screen)) {
            return Ink.of(seat);
        }
        return seat.equals(viewer) ? Ink.OWN : Ink.of(seat.equals(Seat.ONE) ? viewer : seat);
    }

    private boolean isSameForAll(Screen screen) {
        if (sameForAll.isEmpty() && marksOf(screen.scene()).anyMatch(mark -> SIDE_INKS.contains(mark.ink()))) {
            Position position = screen.position();
            Scene onlookers = screen.referee().scene(position, Referee.viewer(position, Optional.empty()));
            sameForAll = Optional.of(inOwnInk(screen.scene()).equals(inOwnInk(onlookers)));
        }
        return sameForAll.orElse(false);
    }

    private static Set<Mark> inOwnInk(Scene scene) {
        return marksOf(scene).filter(mark -> mark.ink() == Ink.OWN).collect(toSet());
    }

    private static Stream<Mark> marksOf(Scene scene) {
        return scene.panels().stream()
                .flatMap(panel -> panel.match(new Panel.Cases<Stream<Mark>>() {
                    @Override
                    public Stream<Mark> grid(GridPanel grid) {
                        return grid.marks().stream().map(mark -> new Mark(grid.id(), mark.place(), mark.ink()));
                    }

                    @Override
                    public Stream<Mark> sheet(SheetPanel sheet) {
                        return sheet.marks().stream().map(mark -> new Mark(sheet.id(), mark.shapes(), mark.ink()));
                    }

                    @Override
                    public Stream<Mark> list(ListPanel list) {
                        return Stream.empty();
                    }
                }));
    }
}
