package org.arkush.api.secret;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.arkush.api.Action;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;

/** The actions and the ending that every {@link SecretGame} has. */
public final class SecretGames {
    private SecretGames() {}

    /** Gives a seat its secret, written as a player would type it, or another one. Earlier answers stay as they were. */
    public static Action hide(Seat owner, String secret) {
        return change((match, table) -> match.hide(owner, secret, table));
    }

    /** Makes a move for this seat, in turn or not, and leaves the turn as it is. The computer learns from its answer. */
    public static Action make(Seat seat, Move move) {
        return change((match, table) -> match.make(seat, move, table));
    }

    /** Makes a move as the seat to move does, which ends its turn unless the move earns another. */
    public static Action takeMove(Seat seat, Move move) {
        return change((match, table) ->
                Step.to(match.published(), make(seat, move), change((after, now) -> after.completeMove(seat, now))));
    }

    /** Ends this seat's turn. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat seat) {
        return change((match, table) -> match.endTurn(seat, table));
    }

    /** Returns how the match ended by the usual rules, if it has. Use it as the standard answer of a game's question. */
    public static <S, A> Optional<Status.Over> standardOutcome(SecretMatch<S, A> match, Table table) {
        SecretGame<S, A> game = SecretMatchState.of(match).game();
        Predicate<Seat> isSeeking = seat -> game.isSeeking(match.seeker(seat, table));
        List<Seat> finished = Immutables.only(table.seats(), seat -> game.left(match.seeker(seat, table)) == 0);
        Seat mover = match.turns().mover();
        boolean raceIsRun =
                game.isRace() && !finished.isEmpty() && (mover.equals(table.first()) || !isSeeking.test(mover));
        if (!raceIsRun && table.seats().stream().anyMatch(isSeeking)) {
            return Optional.empty();
        } else if (finished.size() < table.seats().size()) {
            return Optional.of(new Status.Over(finished));
        }
        return Optional.of(
                game.isRace() && finished.size() > 1
                        ? Status.draw()
                        : Status.wonByFewest(table, seat -> game.points(match.seeker(seat, table))));
    }

    private static Action change(BiFunction<SecretMatchState<?, ?>, Table, Step<?>> effect) {
        return new Action.Change<>(Object.class, (match, table) -> {
            Step<?> step = effect.apply(SecretMatchState.of((SecretMatch<?, ?>) match), table);
            return new Step<>(step.state(), step.then());
        });
    }
}
