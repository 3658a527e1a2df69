package org.arkush.engine.rulebook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Reserved;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginFault;

/** The replacements and adjustments of every question. */
final class Answers {
    private record Amendment(InstalledRule rule, Question.Scope scope, Object code) {
        <Q> boolean appliesTo(Question<Q, ?, ?> question, Q about) {
            return scope.covers(question.subjectOf(about));
        }
    }

    private final Map<String, List<Amendment>> replacements = new HashMap<>();
    private final Map<String, List<Amendment>> adjustments = new HashMap<>();

    <Q, A, C extends Terms> void replace(InstalledRule rule, Question<Q, A, C> question, BiFunction<Q, C, A> answer) {
        List<Amendment> earlier = replacements.computeIfAbsent(question.id(), id -> new ArrayList<>());
        for (Amendment other : earlier) {
            if (other.scope().overlaps(question.scope())) {
                throw new Refusal("setup.both-decide", rule.name(), other.rule().name(), Text.of(question.id()));
            }
        }
        earlier.add(new Amendment(rule, question.scope(), answer));
    }

    /** Rules arrive in the order of their ids, and the sort by stage is stable. */
    <Q, A, C extends Terms> void adjust(
            InstalledRule rule, Question<Q, A, C> question, Amendments.Adjustment<Q, A, C> adjustment) {
        List<Amendment> all = adjustments.computeIfAbsent(question.id(), id -> new ArrayList<>());
        all.add(new Amendment(rule, question.scope(), adjustment));
        all.sort(Comparator.comparingInt(amendment -> amendment.scope().stage()));
    }

    boolean amends(Question<?, ?, ?> question) {
        return replacements.containsKey(question.id()) || adjustments.containsKey(question.id());
    }

    /** The rules that amend it in its own stage, or with none named, at all. */
    Stream<InstalledRule> rulesAmending(Question<?, ?, ?> question) {
        int stage = question.scope().stage();
        return Stream.of(replacements, adjustments)
                .flatMap(all -> all.getOrDefault(question.id(), List.of()).stream())
                .filter(amendment -> stage == 0 || amendment.scope().stage() == stage)
                .map(Amendment::rule);
    }

    /** Whether a rule amends one of the game's questions and leaves this one alone. */
    boolean isOverlooked(Question<?, ?, ?> question) {
        List<InstalledRule> mindful = rulesAmending(question).toList();
        return Stream.of(replacements, adjustments)
                .flatMap(all -> all.entrySet().stream())
                .filter(amended -> !Reserved.isReserved(amended.getKey()))
                .flatMap(amended -> amended.getValue().stream())
                .anyMatch(amendment -> !mindful.contains(amendment.rule()));
    }

    boolean replaces(Question<?, ?, ?> question) {
        List<Amendment> known = replacements.get(question.id());
        return known != null
                && known.stream().anyMatch(amendment -> amendment.scope().overlaps(question.scope()));
    }

    @SuppressWarnings("unchecked") // Code is filed under the id of the question that it was typed against.
    <Q, A, C extends Terms> A ask(Question<Q, A, C> question, Q about, C context) {
        if (!amends(question)) {
            return question.standard().apply(about, context);
        }
        A answer = unadjusted(question, about, context);
        for (Amendment amendment : adjustments.getOrDefault(question.id(), List.of())) {
            if (amendment.appliesTo(question, about)) {
                A soFar = answer;
                answer = PluginFault.guard(
                        amendment.rule().plugin(),
                        () -> ((Amendments.Adjustment<Q, A, C>) amendment.code()).adjust(about, soFar, context));
            }
        }
        return answer;
    }

    @SuppressWarnings("unchecked") // As above.
    private <Q, A, C extends Terms> A unadjusted(Question<Q, A, C> question, Q about, C context) {
        for (Amendment amendment : replacements.getOrDefault(question.id(), List.of())) {
            if (amendment.appliesTo(question, about)) {
                return PluginFault.guard(
                        amendment.rule().plugin(),
                        () -> ((BiFunction<Q, C, A>) amendment.code()).apply(about, context));
            }
        }
        return question.standard().apply(about, context);
    }
}
