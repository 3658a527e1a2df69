package org.arkush.engine.checks;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Text;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetPanel;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.jspecify.annotations.Nullable;

/** Says in words the first thing in which two scenes, or two views, differ. */
final class Differences {
    private Differences() {}

    static Optional<Text> inScenes(Scene one, Scene other, Referee referee) {
        return firstOf(one.panels(), other.panels())
                .map(panel -> inPanel(panel, Immutables.joined(one.panels(), other.panels())))
                .or(() -> firstOf(one.status(), other.status()).map(line -> Text.of("check.differing.line", line)))
                .or(() -> firstOf(asked(one, referee), asked(other, referee))
                        .map(prompt -> Text.of("check.differing.prompt", prompt.getKey())));
    }

    /** Returns the path to the first part that differs, such as {@code view.hands[1]}. */
    static String inValues(String path, @Nullable Object one, @Nullable Object other) {
        if (one instanceof Record first && other instanceof Record second && first.getClass() == second.getClass()) {
            Map<String, @Nullable Object> these = RecordComponents.of(first);
            Map<String, @Nullable Object> those = RecordComponents.of(second);
            for (String name : these.keySet()) {
                if (!Objects.equals(these.get(name), those.get(name))) {
                    return inValues(path + "." + name, these.get(name), those.get(name));
                }
            }
        } else if (one instanceof List<?> first && other instanceof List<?> second && first.size() == second.size()) {
            for (int index = 0; index < first.size(); index++) {
                if (!first.get(index).equals(second.get(index))) {
                    return path + "[" + index + "]";
                }
            }
        }
        return path;
    }

    private static Text inPanel(Panel panel, List<Panel> all) {
        Panel counterpart = all.stream()
                .filter(each -> each.id().equals(panel.id()) && !each.equals(panel))
                .findFirst()
                .orElse(panel);
        Optional<Text> mark = Optional.empty();
        if (panel instanceof GridPanel grid && counterpart instanceof GridPanel other) {
            mark = firstOf(grid.marks(), other.marks())
                    .map(each -> Text.of(
                            "check.differing.mark-on",
                            each.label(),
                            each.place().cells().stream()
                                    .filter(grid.grid()::contains)
                                    .map(grid.grid()::name)
                                    .toList()));
        } else if (panel instanceof SheetPanel sheet && counterpart instanceof SheetPanel other) {
            mark = firstOf(sheet.marks(), other.marks()).map(each -> Text.of("check.differing.mark", each.label()));
        }
        return mark.or(() -> firstOf(
                                SceneTexts.of(Scene.of(panel)).toList(),
                                SceneTexts.of(Scene.of(counterpart)).toList())
                        .map(line -> Text.of("check.differing.line", line)))
                .orElseGet(() -> Text.of("check.differing.panel", panel.title()));
    }

    /** Makes prompts comparable. An input that holds a lambda is represented by its suggestion for fixed dice. */
    private static List<Map.Entry<Text, Object>> asked(Scene scene, Referee referee) {
        return scene.prompts().stream()
                .map(prompt -> {
                    boolean holdsCode = prompt.input() instanceof Input.Line
                            || prompt.input() instanceof Input.Pieces
                            || prompt.input() instanceof Input.Strokes
                            || prompt.input() instanceof Input.Trail
                            || prompt.input() instanceof Input.Tokens;
                    Move suggested = referee.suggest(prompt, Seed.ZERO.dice("sight", 0, 0));
                    return Map.<Text, Object>entry(
                            prompt.label(), holdsCode ? suggested : List.of(prompt.input(), suggested));
                })
                .toList();
    }

    /** Returns an item that only one list has, or the first item if the lists differ only in order. */
    private static <T> Optional<T> firstOf(List<T> one, List<T> other) {
        if (one.equals(other)) {
            return Optional.empty();
        }
        List<T> both = Immutables.joined(one, other);
        return both.stream()
                .filter(item -> !one.contains(item) || !other.contains(item))
                .findFirst()
                .or(() -> both.stream().findFirst());
    }
}
