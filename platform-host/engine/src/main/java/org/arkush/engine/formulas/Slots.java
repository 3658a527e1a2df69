package org.arkush.engine.formulas;

import com.google.common.reflect.TypeToken;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.rules.Question;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.Published;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/** Finds the questions of a game that take formulas, and collects the facts that the game publishes for them. */
public final class Slots implements Facts<Object, Object> {
    private static final Type OUTCOME = new TypeToken<Optional<Status.Over>>() {}.getType();

    /** The types of answer that a formula can give. For an outcome it says whether each seat wins. */
    private static final Map<Type, Fact.Kind> KINDS = Map.of(
            Integer.class,
            Fact.Kind.NUMBER,
            Double.class,
            Fact.Kind.LENGTH,
            Boolean.class,
            Fact.Kind.FLAG,
            OUTCOME,
            Fact.Kind.FLAG);

    private final String game;
    private final Messages messages;
    private final List<FormulaFact> ofTheMatch = new ArrayList<>();
    private final Map<String, Slot> byName = new LinkedHashMap<>();

    private Slots(String game, Messages messages) {
        this.game = game;
        this.messages = messages;
    }

    /** Returns the slots by name, in the game's own order. */
    public static Map<String, Slot> of(InstalledGame game, Messages messages) {
        Slots slots = new Slots(game.id(), messages);
        Published.by(game.game()).questions().forEach(slots::consider);
        PluginFault.run(game.plugin(), () -> game.game().publish(slots));
        return Collections.unmodifiableMap(slots.byName);
    }

    @Override
    public void ofTheMatch(Fact<Seen<Object>> fact) {
        ofTheMatch.add(new FormulaFact(
                fact.name(), fact, meaningOf(fact), context -> fact.value().apply(context.seenFor(context.seat()))));
    }

    @Override
    public void ofEachSide(Fact<Seen<Object>> fact) {
        ofTheMatch(fact);
        ofTheMatch.add(new FormulaFact(
                FormulaFact.ENEMY_PREFIX + fact.name(),
                fact,
                Text.of("fact.enemys", fact.name()),
                context -> ofTheEnemy(fact, context)));
    }

    @Override
    @SuppressWarnings("unchecked") // A slot is given only what its own question is asked about.
    public <Q> Topic<Q, Object> about(Question<Q, ?, ?> question) {
        return (Topic<Q, Object>) (Topic<?, ?>) byName.values().stream()
                .filter(slot -> slot.question.id().equals(question.id()))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException(question.id() + " is not listed in info(), or takes no formula"));
    }

    private void consider(Published.Asked asked) {
        Fact.Kind answer = KINDS.get(asked.answer());
        if (answer != null) {
            Slot slot =
                    new Slot(asked.question(), answer, asked.answer().equals(OUTCOME), ofTheMatch, this::messageKey);
            slot.subjectIsASeat = asked.subject().equals(Seat.class);
            byName.putIfAbsent(slot.name(), slot.subjectIsASeat ? slot.whose(Seat.class::cast) : slot);
        }
    }

    private static Object ofTheEnemy(Fact<Seen<Object>> fact, FormulaContext context) {
        List<Seat> seats = context.terms().seats();
        Function<Seat, Object> value = seat -> fact.value().apply(context.seenFor(seat));
        return fact.kind() == Fact.Kind.NUMBER
                ? Immutables.minus(seats, context.seat()).stream()
                        .mapToInt(seat -> (Integer) value.apply(seat))
                        .max()
                        .orElse(0)
                : value.apply(seats.get(context.seat().number() % seats.size()));
    }

    private Text meaningOf(Fact<?> fact) {
        return Text.of(messageKey("fact." + fact.name()));
    }

    /** Prefers the game's own message, and falls back on the host's for facts that many games share. */
    private String messageKey(String key) {
        Words words = new Words(messages, Language.EN);
        return words.knows(key) && !words.knows(game + "." + key) ? key : game + "." + key;
    }
}
