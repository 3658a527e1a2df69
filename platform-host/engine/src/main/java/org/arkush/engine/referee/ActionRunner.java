package org.arkush.engine.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Step;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.rulebook.Rulebook;

/** Carries out one move's actions, and then the reactions to its events. */
final class ActionRunner {
    /** Far above any real move, and low enough to stop two rules that answer each other for ever. */
    private static final int MOST_ACTIONS = 10_000;

    private final Rulebook rulebook;
    private final WorkingCopy copy;
    private final List<Event> events = new ArrayList<>();
    private Move recorded;
    private int actions;

    ActionRunner(Rulebook rulebook, WorkingCopy copy, Move move) {
        this.rulebook = rulebook;
        this.copy = copy;
        this.recorded = move;
    }

    void run(PluginId author, Supplier<List<Action>> move) {
        performAll(author, move);
        // The list of events is the queue: reactions may lengthen it.
        for (int next = 0; next < events.size(); next++) {
            Event event = events.get(next);
            for (Rulebook.OnEvent<List<Action>> reaction : rulebook.reactionsTo(event)) {
                performAll(reaction.plugin(), () -> reaction.code().apply(event, copy));
            }
        }
    }

    List<Event> events() {
        events.removeIf(Event::cue);
        return List.copyOf(events);
    }

    Move recorded() {
        return recorded;
    }

    private void performAll(PluginId author, Supplier<List<Action>> source) {
        PluginFault.run(author, () -> source.get().forEach(this::perform));
    }

    private void perform(Action action) {
        if (++actions > MOST_ACTIONS) {
            throw new IllegalStateException("The move's reactions do not die down");
        }
        if (action instanceof Action.Change<?> change) {
            apply(change);
        } else if (action instanceof Action.Remember<?> update) {
            copy.remember(update);
        } else if (action instanceof Event event) {
            events.add(rulebook.retell(event, copy));
        } else {
            recorded = (Move) action;
        }
    }

    private <S> void apply(Action.Change<S> change) {
        Step<S> step = change.effect().apply(copy.state(change.stateType()), copy);
        copy.setState(step.state());
        step.then().forEach(this::perform);
    }
}
