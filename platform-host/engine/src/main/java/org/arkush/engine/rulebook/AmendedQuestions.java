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
import org.arkush.api.rules.HostQuestions;
import org.arkush.api.rules.Question;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginFault;

/** The replacements and adjustments of every question. */
final class AmendedQuestions {
    private record Amendment(InstalledRule rule, Question.Scope scope, Object code) {
        <Q> boolean appliesTo(Question<Q, ?, ?> question, Q about) {
            return scope.covers(question.subjectOf(about));
        }
    }

    private record Amended(List<Amendment> replacements, List<Amendment> adjustments) {
        Stream<Amendment> all() {
            return Stream.concat(replacements.stream(), adjustments.stream());
        }
    }

    private final Map<String, Amended> byQuestion = new HashMap<>();

    <Q, A, C extends Terms> void replace(InstalledRule rule, Question<Q, A, C> question, BiFunction<Q, C, A> answer) {
        List<Amendment> earlier = amending(question).replacements();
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
        List<Amendment> all = amending(question).adjustments();
        all.add(new Amendment(rule, question.scope(), adjustment));
        all.sort(Comparator.comparingInt(amendment -> amendment.scope().stage()));
    }

    boolean amends(Question<?, ?, ?> question) {
        return byQuestion.containsKey(question.id());
    }

    /** Returns the rules that amend the question in its stage, or in any stage if it names none. */
    Stream<InstalledRule> rulesAmending(Question<?, ?, ?> question) {
        int stage = question.scope().stage();
        return Stream.ofNullable(byQuestion.get(question.id()))
                .flatMap(Amended::all)
                .filter(amendment -> stage == 0 || amendment.scope().stage() == stage)
                .map(Amendment::rule);
    }

    /** Returns the rules that amend one of the game's questions, and not only the host's. */
    Stream<InstalledRule> rulesAmendingTheGame() {
        return byQuestion.entrySet().stream()
                .filter(amended -> !HostQuestions.contains(amended.getKey()))
                .flatMap(amended -> amended.getValue().all())
                .map(Amendment::rule);
    }

    boolean replaces(Question<?, ?, ?> question) {
        Amended known = byQuestion.get(question.id());
        return known != null
                && known.replacements().stream()
                        .anyMatch(amendment -> amendment.scope().overlaps(question.scope()));
    }

    @SuppressWarnings("unchecked") // Code is filed under the id of the question that it was typed against.
    <Q, A, C extends Terms> A ask(Question<Q, A, C> question, Q about, C context) {
        Amended amended = byQuestion.get(question.id());
        if (amended == null) {
            return question.standard().apply(about, context);
        }
        A answer = unadjusted(question, amended, about, context);
        for (Amendment amendment : amended.adjustments()) {
            if (amendment.appliesTo(question, about)) {
                A soFar = answer;
                answer = PluginFault.guard(
                        amendment.rule().plugin(),
                        () -> ((Amendments.Adjustment<Q, A, C>) amendment.code()).adjust(about, soFar, context));
            }
        }
        return answer;
    }

    private Amended amending(Question<?, ?, ?> question) {
        return byQuestion.computeIfAbsent(question.id(), id -> new Amended(new ArrayList<>(), new ArrayList<>()));
    }

    @SuppressWarnings("unchecked") // As above.
    private static <Q, A, C extends Terms> A unadjusted(
            Question<Q, A, C> question, Amended amended, Q about, C context) {
        for (Amendment amendment : amended.replacements()) {
            if (amendment.appliesTo(question, about)) {
                return PluginFault.guard(
                        amendment.rule().plugin(),
                        () -> ((BiFunction<Q, C, A>) amendment.code()).apply(about, context));
            }
        }
        return question.standard().apply(about, context);
    }
}
