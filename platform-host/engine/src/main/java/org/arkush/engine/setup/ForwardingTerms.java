package org.arkush.engine.setup;

import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Term;

/** Terms that answer as a set-up does, once the first seat is known. A subclass overrides what it needs to. */
public class ForwardingTerms implements Terms {
    protected final Setup setup;
    private final Seat first;

    public ForwardingTerms(Setup setup, Seat first) {
        this.setup = setup;
        this.first = first;
    }

    @Override
    public Seat first() {
        return first;
    }

    @Override
    public <Q, A> A ask(Term<Q, A> term, Q about) {
        return setup.ask(term, about);
    }

    @Override
    public <T> T get(Option<T> option) {
        return setup.get(option);
    }

    @Override
    public <T> T get(Option<T> option, Seat seat) {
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
