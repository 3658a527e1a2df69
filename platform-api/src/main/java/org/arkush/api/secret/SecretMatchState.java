package org.arkush.api.secret;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Turns;
import org.arkush.api.Viewer;
import org.arkush.api.open.ListedMove;

/**
 * The state of a match of a {@link SecretGame}, and the changes that {@link SecretGames} publishes.
 *
 * @param sought for each seat, the secret that it is looking for
 * @param lastTurn whether a seat has finished, and the match ends with this turn
 */
record SecretMatchState<S, A>(
        SecretGame<S, A> game,
        Map<Seat, S> sought,
        List<Seat> toHide,
        List<Probe<A>> probes,
        Turns turns,
        boolean lastTurn,
        Optional<Seat> viewer)
        implements SecretMatch<S, A> {

    static <S, A> SecretMatchState<S, A> of(SecretMatch<S, A> match) {
        return (SecretMatchState<S, A>) match.wrapped();
    }

    @Override
    public SecretMatch<S, A> wrapped() {
        return this;
    }

    /** Somebody who plays alone is looking for the secret of a second seat, where nobody sits. */
    SecretMatchState<S, A> hiddenFrom(Viewer looking) {
        Map<Seat, S> known = new HashMap<>(sought);
        known.keySet().removeIf(seeker -> !looking.mayKnowSecretsOf(seeker.opponent()));
        return new SecretMatchState<>(game, Map.copyOf(known), toHide, probes, turns, lastTurn, looking.seat());
    }

    SecretMatch<S, A> published() {
        return game.published(this);
    }

    SecretMatchState<S, A> with(Turns otherTurns, boolean isLastTurn) {
        return new SecretMatchState<>(game, sought, toHide, probes, otherTurns, isLastTurn, viewer);
    }

    Step<SecretMatch<S, A>> hide(Seat owner, String typed, Table table) {
        Map<Seat, S> more = new HashMap<>(sought);
        more.put(seeker(owner, table).rival(), game.secret(owner, table).read(typed));
        SecretMatch<S, A> next = new SecretMatchState<>(
                        game, Map.copyOf(more), Immutables.minus(toHide, owner), probes, turns, lastTurn, viewer)
                .published();
        List<Action> start = toHide.isEmpty() ? List.of() : game.opening(next, table);
        return new Step<>(next, Immutables.joined(List.of(game.reportHiding(owner)), start));
    }

    Step<SecretMatch<S, A>> make(Seat seat, Move typed, Table table) {
        Seeker<A> seeker = seeker(seat, table);
        ListedMove move = read(seat, typed, table);
        A truth = game.answer(soughtBy(seat).orElseThrow(), move, seeker);
        Probe<A> probe = new Probe<>(seat, move, game.told(new Probe<>(seat, move, truth), table));
        SecretMatch<S, A> next = new SecretMatchState<>(
                        game, sought, toHide, Immutables.plus(probes, probe), turns, lastTurn, viewer)
                .published();
        return new Step<>(next, List.<Action>copyOf(game.report(probe, next.seeker(seat, table))));
    }

    ListedMove read(Seat seat, Move typed, Table table) {
        if (!toHide.isEmpty()) {
            throw new Refusal("secret.hide-first");
        }
        return game.read(typed, seeker(seat, table));
    }

    /** Passes the turn after the seat's move, unless it earns another or a head start gives one. */
    Step<SecretMatch<S, A>> completeMove(Seat seat, Table table) {
        Seeker<A> seeker = seeker(seat, table);
        boolean goesOn = game.isSeeking(seeker)
                && (seeker.probes().size() <= game.extraMoves(seat, table)
                        || game.earnsAnother(seeker.last().orElseThrow(), table));
        return goesOn ? Step.to(published()) : endTurn(seat, table);
    }

    Step<SecretMatch<S, A>> endTurn(Seat seat, Table table) {
        if (!toHide.isEmpty() || !turns.mover().equals(seat)) {
            return Step.to(published());
        }
        Turns next = turns.next();
        if (isOverAt(next, table)) {
            return Step.to(with(next, false).published());
        } else if (!game.mayMove(seeker(next.mover(), table))) {
            next = next.next();
        }
        boolean isLast = game.isRace() && game.left(seeker(seat, table)) == 0 && isOverAt(next.next(), table);
        return Step.to(
                with(next, isLast).published(),
                Event.cue(game.turnEnds(), seat),
                Event.cue(game.turnStarts(), next.mover()));
    }

    private boolean isOverAt(Turns then, Table table) {
        return game.outcome(with(then, false).published(), table).isPresent();
    }
}
