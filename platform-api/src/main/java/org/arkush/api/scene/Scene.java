package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Text;

/**
 * All that one viewer sees of a match.
 *
 * @param status short lines on how things stand; the host itself says whose turn it is and who won
 * @param prompts what the viewer may do, the usual move first
 */
public record Scene(List<Panel> panels, List<Text> status, List<Prompt> prompts) {
    public Scene {
        panels = List.copyOf(panels);
        status = List.copyOf(status);
        prompts = List.copyOf(prompts);
    }

    public static Scene of(Panel... panels) {
        return new Scene(List.of(panels), List.of(), List.of());
    }

    public Scene with(Prompt prompt) {
        return new Scene(panels, status, Immutables.plus(prompts, prompt));
    }

    public Scene withStatus(Text line) {
        return new Scene(panels, Immutables.plus(status, line), prompts);
    }

    /** Draws on top of a grid. Nothing is drawn if the scene does not show that panel. */
    public Scene withMarks(String panelId, List<GridMark> marks) {
        List<Panel> drawn = panels.stream()
                .map(panel -> panel instanceof GridPanel grid && grid.id().equals(panelId)
                        ? new GridPanel(
                                grid.id(),
                                grid.title(),
                                grid.grid(),
                                Immutables.joined(grid.marks(), marks),
                                grid.tallies(),
                                grid.lattice())
                        : panel)
                .toList();
        return new Scene(drawn, status, prompts);
    }

    /** Draws on top of a sheet. Nothing is drawn if the scene does not show that panel. */
    public Scene withSheetMarks(String panelId, List<SheetMark> marks) {
        List<Panel> drawn = panels.stream()
                .map(panel ->
                        panel instanceof SheetPanel sheet && sheet.id().equals(panelId) ? sheet.with(marks) : panel)
                .toList();
        return new Scene(drawn, status, prompts);
    }
}
