package org.arkush.engine.rulebook;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.Viewer;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGames;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Situation;
import org.arkush.api.rules.Term;
import org.arkush.api.scene.Scene;
import org.arkush.engine.formulas.AddedWords;
import org.arkush.engine.formulas.Formulas;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;

/** What the house rules and formulas in force do, together. It does not change once made. */
public final class Rulebook {
    private final AmendedQuestions answers = new AmendedQuestions();
    private final Map<String, RuleMove> moves = new LinkedHashMap<>();
    private final Map<String, List<OnEvent<List<Action>>>> reactions = new HashMap<>();
    private final Map<String, List<OnEvent<Event>>> retellings = new HashMap<>();
    private final List<Drawing> drawings = new ArrayList<>();
    private final List<Consumer<Terms>> checks = new ArrayList<>();
    private final Map<InstalledRule, List<String>> hidden = new LinkedHashMap<>();
    private final Multimap<String, String> wordsByFact = LinkedHashMultimap.create();
    private final List<InstalledRule> rulesWithUndeclaredWords;
    private final Set<String> rulesThatAct = new HashSet<>();
    private final Formulas formulas;
    private final ChangeListener listener;

    /** A rule's code for one kind of event. */
    public record OnEvent<T>(PluginId plugin, BiFunction<Event, Situation, T> code) {}

    /** Is shown each answer and scene before and after a rule changes it. The checks use this. */
    public interface ChangeListener {
        ChangeListener NONE = (rule, before, after) -> {};

        void changed(String rule, Object before, Object after);
    }

    private interface Drawing {
        Scene draw(Scene scene, Situation now, Viewer viewer);
    }

    /** Collects the amendments of rules that are sorted by id, and refuses the first conflict. */
    public Rulebook(
            InstalledGame game,
            List<InstalledRule> rules,
            Function<InstalledRule, Options> options,
            List<Formulas.Source> written,
            ChangeListener listener) {
        this.listener = listener;
        this.rulesWithUndeclaredWords = new ArrayList<>(rules);
        for (InstalledRule rule : rules) {
            PluginFault.run(
                    rule.plugin(), () -> rule.rule().amend(new RuleAmendments(game.info(), rule), options.apply(rule)));
        }
        this.formulas = new Formulas(game, written, this::ruleThatHides);
    }

    public Formulas formulas() {
        return formulas;
    }

    public <Q, A> A ask(Term<Q, A> term, Q about, Terms terms) {
        return formulas.adjust(term, about, answers.ask(term, about, terms), terms);
    }

    public <Q, A> A ask(Ruling<Q, A> ruling, Q about, Situation now) {
        return formulas.adjust(ruling, about, answers.ask(ruling, about, now), now);
    }

    public boolean replaces(Question<?, ?, ?> question) {
        return answers.replaces(question) || formulas.replace(question);
    }

    public boolean amends(Question<?, ?, ?> question) {
        return answers.amends(question) || formulas.amend(question);
    }

    /** Whether there is no formula, and no rule but these amends a question, reacts to an event or adds a move. */
    public boolean changesPlayOnlyBy(Set<String> rules) {
        return formulas.steps() == 0
                && rules.containsAll(rulesThatAct)
                && answers.rulesAmendingTheGame().map(InstalledRule::id).allMatch(rules::contains);
    }

    /** Whether every rule that changes the game also amends this question, so that its answer can be relied on. */
    public boolean allRulesAccountFor(Question<?, ?, ?> question) {
        return rulesThatAct.isEmpty()
                && changesPlayOnlyBy(
                        answers.rulesAmending(question).map(InstalledRule::id).collect(toSet()));
    }

    public boolean hasMoves() {
        return !moves.isEmpty();
    }

    public boolean reactsToNothing() {
        return reactions.isEmpty();
    }

    public void check(Terms terms) {
        checks.forEach(check -> check.accept(terms));
    }

    /** A bundled rule is known to name every word that it adds. */
    public AddedWords addedWords(Catalogue catalogue) {
        return new AddedWords(
                wordsByFact,
                rulesWithUndeclaredWords.stream()
                        .allMatch(rule -> catalogue.isBundled(rule.plugin().id())));
    }

    /** Returns the rules' moves by verb, in the order in which their holds take precedence. */
    public Map<String, RuleMove> moves() {
        return Collections.unmodifiableMap(moves);
    }

    public List<OnEvent<List<Action>>> reactionsTo(Event event) {
        return Collections.unmodifiableList(reactions.getOrDefault(event.kind(), List.of()));
    }

    public Event retell(Event event, Situation now) {
        Event told = event;
        for (OnEvent<Event> retelling : retellings.getOrDefault(event.kind(), List.of())) {
            Event soFar = told;
            told = new Event(
                    event.kind(),
                    event.fields(),
                    PluginFault.guard(retelling.plugin(), () -> retelling.code().apply(soFar, now))
                            .tellings(),
                    event.cue());
        }
        return told;
    }

    public Scene drawOn(Scene scene, Situation now, Viewer viewer) {
        Scene drawn = scene;
        for (Drawing drawing : drawings) {
            drawn = drawing.draw(drawn, now, viewer);
        }
        return drawn;
    }

    private Optional<Text> ruleThatHides(String fact, List<Question<?, ?, ?>> hiders) {
        return Stream.concat(
                        Maps.filterValues(hidden, facts -> facts.contains(fact)).keySet().stream(),
                        hiders.stream().flatMap(answers::rulesAmending).filter(rule -> !hidden.containsKey(rule)))
                .findFirst()
                .map(InstalledRule::name);
    }

    /** Collects one rule's amendments. */
    private final class RuleAmendments implements Amendments {
        private final GameInfo game;
        private final InstalledRule rule;

        RuleAmendments(GameInfo game, InstalledRule rule) {
            this.game = game;
            this.rule = rule;
        }

        @Override
        public <Q, A> void replace(Term<Q, A> term, Function<Q, A> answer) {
            answers.replace(rule, term, (about, terms) -> answer.apply(about));
        }

        @Override
        public <Q, A> void replace(Ruling<Q, A> ruling, BiFunction<Q, Table, A> answer) {
            answers.replace(rule, ruling, (about, table) -> playable(ruling, answer.apply(about, table), table));
        }

        @Override
        public <Q, A, C extends Terms> void adjust(Question<Q, A, C> question, Adjustment<Q, A, C> adjustment) {
            answers.adjust(
                    rule,
                    question,
                    (about, soFar, context) ->
                            reported(soFar, playable(question, adjustment.adjust(about, soFar, context), context)));
        }

        @Override
        public void add(String verb, Play play) {
            claim(new RuleMove(rule, Typed.keyword(verb), false, now -> List.of(), play));
        }

        @Override
        public void hold(String verb, Function<Situation, List<Seat>> awaited, Play play) {
            claim(new RuleMove(rule, Typed.keyword(verb), true, awaited, play));
        }

        @Override
        public void react(String kind, BiFunction<Event, Situation, List<Action>> reaction) {
            rulesThatAct.add(rule.id());
            reactions.computeIfAbsent(kind, any -> new ArrayList<>()).add(new OnEvent<>(rule.plugin(), reaction));
        }

        @Override
        public void retell(String kind, BiFunction<Event, Situation, Event> retelling) {
            retellings.computeIfAbsent(kind, any -> new ArrayList<>()).add(new OnEvent<>(rule.plugin(), retelling));
        }

        @Override
        public <W> void draw(BiFunction<Situation, Viewer, W> view, BiFunction<W, Scene, Scene> drawing) {
            drawings.add((scene, now, viewer) -> PluginFault.guard(
                    rule.plugin(), () -> reported(scene, drawing.apply(view.apply(now, viewer), scene))));
        }

        @Override
        public void require(Consumer<Terms> check) {
            checks.add(terms -> PluginFault.run(rule.plugin(), () -> check.accept(terms)));
        }

        @Override
        public void hide(String... facts) {
            hidden.merge(rule, List.of(facts), Immutables::joined);
        }

        @Override
        public void addWords(String fact, String... words) {
            wordsByFact.putAll(fact, List.of(words));
            rulesWithUndeclaredWords.remove(rule);
        }

        /** Blames a rule that lists a move which nobody could type. Before 1.2.0 such a move was ignored. */
        private <A> A playable(Question<?, A, ?> question, A answer, Terms terms) {
            if (question.id().equals(OpenGames.MOVES.id())) {
                for (Object move : (List<?>) answer) {
                    String verb = ((ListedMove) move).verb();
                    if (!game.verbs().contains(verb) && !moves.containsKey(verb) && !terms.begunBefore("1.2.0")) {
                        throw new IllegalArgumentException("The game has no verb \"" + verb
                                + "\" for a move in OpenGames.MOVES. Give a new verb to rules.add and rules.offer");
                    }
                }
            }
            return answer;
        }

        private <T> T reported(T before, T after) {
            listener.changed(rule.id(), before, after);
            return after;
        }

        private void claim(RuleMove move) {
            if (game.verbs().contains(move.verb()) || move.verb().equals(Move.RESIGN.verb())) {
                throw new Refusal("setup.both-own-verb", rule.name(), Text.of(game.id() + ".name"), move.verb());
            }
            rulesThatAct.add(rule.id());
            RuleMove earlier = moves.putIfAbsent(move.verb(), move);
            if (earlier != null) {
                throw new Refusal(
                        "setup.both-own-verb", rule.name(), earlier.rule().name(), move.verb());
            }
        }
    }
}
