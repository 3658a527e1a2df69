package org.arkush.engine.checks;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Situation;
import org.arkush.api.rules.Term;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.engine.plugins.InstalledRule;

/** Wraps house rules to detect one whose adjustment or drawing drops a mark that another rule made. */
final class ErasedMarkDetector {
    private static final int DEEPEST = 4;

    private final Set<String> rules;
    private Optional<Text> first = Optional.empty();

    ErasedMarkDetector(Set<String> rules) {
        this.rules = rules;
    }

    Optional<Text> first() {
        return first;
    }

    HouseRule watching(InstalledRule rule) {
        return new HouseRule() {
            @Override
            public RuleInfo info() {
                return rule.info();
            }

            @Override
            public void amend(Amendments real, Options options) {
                rule.rule().amend(new WatchedAmendments(rule.id(), real), options);
            }
        };
    }

    private <T> T compared(String rule, T before, T after) {
        if (first.isEmpty() && !before.equals(after)) {
            List<Text> kept = labelsIn(after, DEEPEST).toList();
            first = labelsIn(before, DEEPEST)
                    .filter(label -> !kept.contains(label))
                    .flatMap(label -> rules.stream()
                            .filter(other -> !other.equals(rule) && label.key().startsWith(other + "."))
                            .map(other -> Text.of("check.erased", rule, label, other)))
                    .findFirst();
        }
        return after;
    }

    private static Stream<Text> labelsIn(Object value, int depth) {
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

    private final class WatchedAmendments implements Amendments {
        private final String rule;
        private final Amendments real;

        WatchedAmendments(String rule, Amendments real) {
            this.rule = rule;
            this.real = real;
        }

        @Override
        public <Q, A, C extends Terms> void adjust(Question<Q, A, C> question, Adjustment<Q, A, C> adjustment) {
            real.adjust(
                    question,
                    (asked, soFar, context) -> compared(rule, soFar, adjustment.adjust(asked, soFar, context)));
        }

        @Override
        public <W> void draw(BiFunction<Situation, Viewer, W> view, BiFunction<W, Scene, Scene> drawing) {
            real.draw(view, (seen, scene) -> compared(rule, scene, drawing.apply(seen, scene)));
        }

        @Override
        public <Q, A> void replace(Term<Q, A> term, Function<Q, A> answer) {
            real.replace(term, answer);
        }

        @Override
        public <Q, A> void replace(Ruling<Q, A> ruling, BiFunction<Q, Table, A> answer) {
            real.replace(ruling, answer);
        }

        @Override
        public void add(String verb, Play play) {
            real.add(verb, play);
        }

        @Override
        public void hold(String verb, Function<Situation, List<Seat>> awaited, Play play) {
            real.hold(verb, awaited, play);
        }

        @Override
        public void react(String kind, BiFunction<Event, Situation, List<Action>> reaction) {
            real.react(kind, reaction);
        }

        @Override
        public void retell(String kind, BiFunction<Event, Situation, Event> retelling) {
            real.retell(kind, retelling);
        }

        @Override
        public void require(Consumer<Terms> check) {
            real.require(check);
        }

        @Override
        public void hide(String... facts) {
            real.hide(facts);
        }

        @Override
        public void addWords(String fact, String... words) {
            real.addWords(fact, words);
        }
    }
}
