package org.arkush.engine.setup;

import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Question;

/** Terms that answer as a set-up does. A subclass overrides what it needs to. */
public abstract class ForwardingTerms implements Terms {
    protected final Setup setup;

    protected ForwardingTerms(Setup setup) {
        this.setup = setup;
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
