package org.arkush.engine.bots;

import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetPanel;

/** How many cells, marks, shapes and lines a scene has. A bot's work on a scene grows with this number. */
final class SceneSize implements Panel.Cases<Integer> {
    private SceneSize() {}

    static int of(Scene scene) {
        return scene.panels().stream()
                .mapToInt(panel -> panel.match(new SceneSize()))
                .sum();
    }

    @Override
    public Integer grid(GridPanel grid) {
        return grid.grid().area() + grid.marks().size();
    }

    @Override
    public Integer sheet(SheetPanel sheet) {
        return sheet.marks().stream().mapToInt(mark -> 1 + mark.shapes().size()).sum();
    }

    @Override
    public Integer list(ListPanel list) {
        return list.lines().size();
    }
}
