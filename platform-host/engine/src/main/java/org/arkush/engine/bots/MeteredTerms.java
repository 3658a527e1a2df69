package org.arkush.engine.bots;

import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Term;
import org.arkush.engine.setup.ForwardingTerms;
import org.arkush.engine.setup.Setup;

/** Terms that count a bot's questions, as a measure of its work that is the same on every machine. */
final class MeteredTerms extends ForwardingTerms {
    private static final int STEPS_TO_ASK = 25;

    private final int stepsOfFormulas;
    private long steps;

    MeteredTerms(Setup setup, Seat first) {
        super(setup, first);
        this.stepsOfFormulas = setup.rulebook().formulas().steps();
    }

    long steps() {
        return steps;
    }

    @Override
    public <Q, A> A ask(Term<Q, A> term, Q about) {
        steps += STEPS_TO_ASK + (setup.rulebook().formulas().amend(term) ? stepsOfFormulas : 0);
        return setup.ask(term, about);
    }

    @Override
    public <T> T get(Option<T> option) {
        steps += STEPS_TO_ASK;
        return setup.get(option);
    }

    @Override
    public <T> T get(Option<T> option, Seat seat) {
        steps += STEPS_TO_ASK;
        return setup.get(option, seat);
    }
}
