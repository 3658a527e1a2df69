package org.arkush.engine.formulas;

import java.util.function.Supplier;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.rules.Facts;

/**
 * The inputs for one evaluation of a formula.
 *
 * @param seat the seat that the question is about, or else seat 1
 * @param view a spectator's view
 */
public record FormulaContext(Object subject, Object standard, Seat seat, Supplier<Object> view, Terms terms) {
    Facts.Seen<Object> seenFor(Seat whom) {
        return new Facts.Seen<>(view.get(), whom, terms);
    }
}
