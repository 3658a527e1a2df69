package org.arkush.api.open;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.arkush.api.Action;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.TurnBased;
import org.arkush.api.Turns;

/**
 * The state of a match of an {@link OpenGame}: the game's own position, the moves so far, and whose turn it is.
 *
 * @param sides the side of each seat, in the seats' order
 * @param earned whether the game gives another move for the last one
 */
record OpenMatchState<P>(
        OpenGame<P> game,
        Paper paper,
        P now,
        MoveHistory history,
        List<Seat> sides,
        Turns turns,
        int movesMadeInTurn,
        int movesLeft,
        boolean earned)
        implements OpenMatch, TurnBased<OpenMatchState<P>> {

    static <P> OpenMatchState<P> start(OpenGame<P> game, Table table) {
        Paper paper = game.paper(table);
        List<Seat> sides = table.seats().stream()
                .map(seat -> table.ask(OpenGames.SIDE, seat))
                .toList();
        if (!sides.containsAll(table.seats())) {
            throw new IllegalStateException("The seats' sides must all differ, and they are " + sides);
        }
        P first = game.begin(paper, table);
        return new OpenMatchState<>(game, paper, first, MoveHistory.EMPTY, sides, Turns.start(table), 0, 1, false)
                .startTurn(table);
    }

    static OpenMatchState<?> of(OpenMatch match) {
        return (OpenMatchState<?>) match;
    }

    @Override
    public <T> T position(Class<T> published) {
        return published.cast(now);
    }

    @Override
    public List<Made> made() {
        return history.toList();
    }

    @Override
    public Seat mover() {
        return turns.mover();
    }

    @Override
    public int turn() {
        return turns.number();
    }

    @Override
    public int round() {
        return turns.round();
    }

    @Override
    public int roundOfTheLastMove() {
        return history.lastRound();
    }

    @Override
    public Seat sideOf(Seat seat) {
        return sides.get(seat.number() - 1);
    }

    @Override
    public Seat seatOf(Seat side) {
        return new Seat(sides.indexOf(side) + 1);
    }

    @Override
    public boolean isOut(Seat seat) {
        return turns.isOut(seat);
    }

    @Override
    public OpenMatchState<P> withTurns(UnaryOperator<Turns> change) {
        return with(change.apply(turns), movesMadeInTurn, movesLeft);
    }

    List<ListedMove> listedMoves(Seat seat) {
        return game.moves(now, sideOf(seat));
    }

    int usualMovesInTurn() {
        return game.movesInTurn(now, sideOf(mover()));
    }

    ToDoubleFunction<ListedMove> promise() {
        return game.promise(now, sideOf(mover()));
    }

    OptionalDouble prospects(Table table) {
        return game.prospects(this, table);
    }

    List<ListedMove> best() {
        return game.best(now, this);
    }

    Optional<Status.Over> outcome(Table table) {
        Optional<Status.Over> bySide = game.outcome(now, this);
        if (bySide.isPresent()) {
            return Optional.of(bySeat(bySide.get()));
        } else if (turns.isOver()) {
            return Optional.of(new Status.Over(turns.stillIn()));
        }
        return table.ask(OpenGames.MOVES, this).isEmpty() ? Optional.of(game.whenStuck(this, table)) : Optional.empty();
    }

    Status.Over bySeat(Status.Over bySide) {
        return new Status.Over(bySide.winners().stream().map(this::seatOf).toList(), false, bySide.score());
    }

    /** Applies the move to the position, without using up any of the turn's moves. */
    OpenMatchState<P> afterMove(Seat seat, ListedMove move) {
        P next = game.after(now, sideOf(seat), move);
        int missed = game.turnsMissed(next);
        return new OpenMatchState<>(
                game,
                paper,
                next,
                history.plus(sideOf(seat), move, round()),
                sides,
                missed > 0 ? turns.missing(seat, missed) : turns,
                movesMadeInTurn + (seat.equals(mover()) ? 1 : 0),
                movesLeft,
                game.earnsAnother(now, next));
    }

    Step<OpenMatch> afterMoveWithEvents(Seat seat, ListedMove move) {
        OpenMatchState<P> next = afterMove(seat, move);
        return new Step<>(next, List.<Action>copyOf(game.report(now, next.now, seat, move.writtenOn(paper.grid()))));
    }

    Text whyNot(ListedMove move) {
        String written = move.writtenOn(paper.grid()).toString();
        return listedMoves(mover()).contains(move) ? Text.of("open.forbidden", written) : whyUnlisted(mover(), move);
    }

    Text whyUnlisted(Seat seat, ListedMove move) {
        return game.whyNot(now, sideOf(seat), move, move.writtenOn(paper.grid()));
    }

    /** Uses up the move that was just made, unless it earns another, and passes the turn if none is left. */
    OpenMatchState<P> completeMove(Table table) {
        int left = game.movesLeft(now, movesLeft - (table.ask(OpenGames.EARNS_ANOTHER, this) ? 0 : 1));
        return withMovesLeft(left, table).dropStuckSeats(table);
    }

    OpenMatchState<P> spendMove(Table table) {
        return withMovesLeft(movesLeft - 1, table).dropStuckSeats(table);
    }

    OpenMatchState<P> endTurn(Table table) {
        return withMovesLeft(0, table).dropStuckSeats(table);
    }

    OpenMatchState<P> swapSides(Seat one, Seat other, Table table) {
        List<Seat> swapped = new ArrayList<>(sides);
        Collections.swap(swapped, one.number() - 1, other.number() - 1);
        OpenMatchState<P> next = new OpenMatchState<>(
                game, paper, now, history, List.copyOf(swapped), turns, movesMadeInTurn, movesLeft, earned);
        Seat newMover = next.seatOf(sideOf(mover()));
        return newMover.equals(mover())
                ? next
                : next.atStartOf(turns.passTo(newMover)).startTurn(table);
    }

    private OpenMatchState<P> withMovesLeft(int left, Table table) {
        if (left > 0) {
            return left == movesLeft ? this : with(turns, movesMadeInTurn, left);
        } else if (turns.isOver()) {
            return this;
        }
        // A turn other than this one is a missed turn.
        Turns next = turns.next(each -> table.ask(OpenGames.NEXT, each.number() == turn() ? this : atStartOf(each)));
        return atStartOf(next).startTurn(table);
    }

    private OpenMatchState<P> dropStuckSeats(Table table) {
        OpenMatchState<P> state = this;
        while (game.dropsOut()
                && !state.turns.isOver()
                && game.outcome(now, state).isEmpty()
                && table.ask(OpenGames.MOVES, state).isEmpty()) {
            state = state.withTurns(each -> each.without(each.mover())).withMovesLeft(0, table);
        }
        return state;
    }

    private OpenMatchState<P> atStartOf(Turns turn) {
        return with(turn, 0, 1);
    }

    private OpenMatchState<P> startTurn(Table table) {
        int moves = table.ask(OpenGames.MOVES_IN_TURN, this)
                + (round() == 1 ? table.get(OpenGames.EXTRA_MOVES, mover()) : 0);
        return moves > 1 ? with(turns, 0, moves) : this;
    }

    private OpenMatchState<P> with(Turns turn, int made, int left) {
        return new OpenMatchState<>(game, paper, now, history, sides, turn, made, left, earned);
    }
}
