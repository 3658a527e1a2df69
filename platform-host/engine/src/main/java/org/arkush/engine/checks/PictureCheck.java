package org.arkush.engine.checks;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;

/** Whether a variant's pictures are ever drawn. They stand in for marks on a grid, and for pieces being arranged. */
final class PictureCheck {
    private PictureCheck() {}

    /** One match may lack a rare mark, so on a grid an unseen picture gets only a warning. */
    static Optional<Finding> shownIn(CheckedMatch run, Set<String> labels, CheckContext context) {
        List<Scene> scenes = IntStream.rangeClosed(0, run.played.size())
                .mapToObj(run::after)
                .flatMap(position ->
                        run.referee.setup().seats().stream().map(seat -> run.scene(position, Optional.of(seat))))
                .toList();
        if (scenes.stream().flatMap(PictureCheck::gridsOf).findAny().isEmpty()) {
            return labels.stream()
                    .findFirst()
                    .map(label -> new Finding(Check.PICTURES, Text.of("check.no-grid", label), Optional.empty()));
        }
        Set<String> seen =
                scenes.stream().flatMap(PictureCheck::labelsOf).map(Text::key).collect(Collectors.toSet());
        Sets.difference(labels, seen).forEach(label -> context.warnings.add(Text.of("check.unseen-picture", label)));
        return Optional.empty();
    }

    private static Stream<Text> labelsOf(Scene scene) {
        return Stream.concat(
                gridsOf(scene).flatMap(grid -> grid.marks().stream()).map(GridMark::label),
                scene.prompts().stream()
                        .filter(prompt -> prompt.input() instanceof Input.Pieces)
                        .map(Prompt::label));
    }

    private static Stream<GridPanel> gridsOf(Scene scene) {
        return scene.panels().stream().filter(GridPanel.class::isInstance).map(GridPanel.class::cast);
    }
}
