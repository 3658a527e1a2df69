package org.arkush.seabattle;

import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.scene.GridPanel;
import org.arkush.testkit.Playtest;

/** Reads marks off a scene. */
final class Charts {
    static final String HINT = "no ship can be here";

    private Charts() {}

    /** The cells of the owner's sea that the viewer sees a mark with this label on. */
    static List<String> cells(Playtest match, int viewer, int owner, String label) {
        return match.scene(viewer).panels().stream()
                .filter(panel -> panel.id().equals(SeaBattle.panelOf(new Seat(owner))))
                .map(GridPanel.class::cast)
                .flatMap(panel -> panel.marks().stream()
                        .filter(mark -> match.say(mark.label()).equals(label))
                        .flatMap(mark -> mark.place().cells().stream())
                        .map(panel.grid()::name))
                .toList();
    }
}
