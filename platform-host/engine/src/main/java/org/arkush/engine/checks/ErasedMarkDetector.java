package org.arkush.engine.checks;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.engine.rulebook.Rulebook;
import org.jspecify.annotations.Nullable;

/** Detects a house rule whose adjustment or drawing drops a mark that another rule made. */
final class ErasedMarkDetector implements Rulebook.ChangeListener {
    private static final int DEEPEST = 4;

    private final Set<String> rules;
    private Optional<Text> first = Optional.empty();

    ErasedMarkDetector(Set<String> rules) {
        this.rules = rules;
    }

    Optional<Text> first() {
        return first;
    }

    @Override
    public void changed(String rule, Object before, Object after) {
        if (first.isEmpty() && !before.equals(after)) {
            List<Text> kept = labelsIn(after, DEEPEST).toList();
            first = labelsIn(before, DEEPEST)
                    .filter(label -> !kept.contains(label))
                    .flatMap(label -> rules.stream()
                            .filter(other -> !other.equals(rule) && label.key().startsWith(other + "."))
                            .map(other -> Text.of("check.erased", rule, label, other)))
                    .findFirst();
        }
    }

    private static Stream<Text> labelsIn(@Nullable Object value, int depth) {
        if (value instanceof GridMark mark) {
            return Stream.of(mark.label());
        } else if (value instanceof SheetMark mark) {
            return Stream.of(mark.label());
        } else if (value instanceof Scene scene) {
            return SceneTexts.of(new Scene(scene.panels(), List.of(), List.of()));
        } else if (value instanceof Optional<?> optional) {
            return optional.stream().flatMap(inner -> labelsIn(inner, depth));
        } else if (depth > 0 && value instanceof Collection<?> items) {
            return items.stream().flatMap(item -> labelsIn(item, depth - 1));
        }
        return depth > 0 && value instanceof Record record
                ? RecordComponents.of(record).values().stream().flatMap(part -> labelsIn(part, depth - 1))
                : Stream.empty();
    }
}
