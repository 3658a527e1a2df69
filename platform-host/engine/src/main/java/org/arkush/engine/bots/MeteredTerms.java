package org.arkush.engine.bots;

import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Term;
import org.arkush.engine.setup.Setup;

/** Terms that count a bot's questions, as a measure of its work that is the same on every machine. */
final class MeteredTerms implements Terms {
    private static final int STEPS_TO_ASK = 25;

    private final Setup setup;
    private final int stepsOfFormulas;
    private long steps;

    MeteredTerms(Setup setup) {
        this.setup = setup;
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

    @Override
    public List<Seat> seats() {
        return setup.seats();
    }

    @Override
    public <T> List<T> extensions(Class<T> type) {
        return setup.extensions(type);
    }

    @Override
    public boolean begunBefore(String release) {
        return setup.begunBefore(release);
    }

    @Override
    public boolean isStandard(Question<?, ?, ?> question) {
        return setup.isStandard(question);
    }

    @Override
    public boolean isAmended(Question<?, ?, ?> question) {
        return setup.isAmended(question);
    }
}
