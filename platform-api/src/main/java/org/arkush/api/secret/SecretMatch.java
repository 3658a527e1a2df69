package org.arkush.api.secret;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.TurnBased;
import org.arkush.api.Turns;
import org.arkush.api.Viewer;

/**
 * A match of a {@link SecretGame}, as house rules read it. A view has the same type, without the secrets that its
 * viewer may not know.
 *
 * @param <S> a secret
 * @param <A> an answer
 */
public interface SecretMatch<S, A> extends TurnBased<SecretMatch<S, A>> {
    /** Returns the match that a game's {@linkplain SecretGame#published own type} wraps, or else this one. */
    SecretMatch<S, A> wrapped();

    /** Returns the secret that this seat is looking for, if it is hidden already and the viewer may know it. */
    default Optional<S> soughtBy(Seat seat) {
        return Optional.ofNullable(SecretMatchState.of(this).sought().get(seat));
    }

    /** Returns the seats that have not hidden their secrets yet. */
    default List<Seat> toHide() {
        return SecretMatchState.of(this).toHide();
    }

    /** Returns every seat's moves so far with their answers, in order. */
    default List<Probe<A>> probes() {
        return SecretMatchState.of(this).probes();
    }

    /** Returns all that this seat has been told. */
    default Seeker<A> seeker(Seat seat, Terms terms) {
        return new Seeker<>(seat, Immutables.only(probes(), probe -> probe.by().equals(seat)), terms);
    }

    /** Returns whose turn it is, once all the secrets are hidden. */
    default Turns turns() {
        return SecretMatchState.of(this).turns();
    }

    /** Returns who is looking, if this is a player's view. */
    default Optional<Seat> viewer() {
        return SecretMatchState.of(this).viewer();
    }

    /** Returns what this viewer may know of the match. */
    default SecretMatch<S, A> seenBy(Viewer looking) {
        return SecretMatchState.of(this).hiddenFrom(looking).published();
    }

    @Override
    default SecretMatch<S, A> withTurns(UnaryOperator<Turns> change) {
        return SecretMatchState.of(this).with(change.apply(turns()), false).published();
    }
}
