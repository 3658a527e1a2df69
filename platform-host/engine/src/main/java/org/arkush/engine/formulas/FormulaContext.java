package org.arkush.engine.formulas;

import java.util.function.Supplier;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.rules.Facts;

/**
 * One occasion on which a formula is worked out.
 *
 * @param seat the one that it is about, or else the first
 * @param view a watcher's
 */
public record FormulaContext(Object subject, Object standard, Seat seat, Supplier<Object> view, Terms terms) {
    Facts.Seen<Object> seenFor(Seat whom) {
        return new Facts.Seen<>(view.get(), whom, terms);
    }
}
