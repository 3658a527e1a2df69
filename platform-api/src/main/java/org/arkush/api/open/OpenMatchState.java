package org.arkush.api.open;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Action;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;

/**
 * The state of a match of an {@link OpenGame}: the game's own position, the moves so far, and whose turn it is.
 *
 * @param earned whether the game gives another move for the last one
 */
record OpenMatchState<P>(
        OpenGame<P> game, Paper paper, P now, MoveHistory history, TurnOrder order, Turn current, boolean earned)
        implements OpenMatch {

    record Turn(Seat mover, int number, int round, int made, int left) {
        Turn with(int movesMade, int movesLeft) {
            return new Turn(mover, number, round, movesMade, movesLeft);
        }
    }

    static <P> OpenMatchState<P> start(OpenGame<P> game, Table table) {
        Paper paper = game.paper(table);
        List<Seat> sides = table.seats().stream()
                .map(seat -> table.ask(OpenGames.SIDE, seat))
                .toList();
        if (!sides.containsAll(table.seats())) {
            throw new IllegalStateException("The seats' sides must all differ, and they are " + sides);
        }
        TurnOrder order = new TurnOrder(sides, table.first(), List.of(), List.of());
        Turn first = new Turn(table.first(), 1, 1, 0, 1);
        return new OpenMatchState<>(game, paper, game.begin(paper, table), MoveHistory.EMPTY, order, first, false)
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
        return current.mover();
    }

    @Override
    public int turn() {
        return current.number();
    }

    @Override
    public int round() {
        return current.round();
    }

    @Override
    public int roundOfTheLastMove() {
        return history.lastRound();
    }

    @Override
    public int movesMadeInTurn() {
        return current.made();
    }

    @Override
    public int movesLeft() {
        return current.left();
    }

    @Override
    public Seat sideOf(Seat seat) {
        return order.sideOf(seat);
    }

    @Override
    public Seat seatOf(Seat side) {
        return order.seatOf(side);
    }

    @Override
    public boolean isOut(Seat seat) {
        return order.out().contains(seat);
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
        } else if (hasTooFewSeats(table)) {
            return Optional.of(new Status.Over(order.stillIn(table.playing())));
        }
        return table.ask(OpenGames.MOVES, this).isEmpty() ? Optional.of(game.whenStuck(this, table)) : Optional.empty();
    }

    Status.Over bySeat(Status.Over bySide) {
        return new Status.Over(bySide.winners().stream().map(this::seatOf).toList(), false, bySide.score());
    }

    Seat nextSeat(List<Seat> playing) {
        List<Seat> stillIn = order.stillIn(playing);
        for (int index = 0; index < stillIn.size(); index++) {
            if (stillIn.get(index).number() > mover().number()) {
                return stillIn.get(index);
            }
        }
        return stillIn.get(0);
    }

    /** Applies the move to the position, without using up any of the turn's moves. */
    OpenMatchState<P> afterMove(Seat seat, ListedMove move) {
        P next = game.after(now, sideOf(seat), move);
        Turn counted = seat.equals(mover()) ? current.with(current.made() + 1, current.left()) : current;
        int missed = game.turnsMissed(next);
        return new OpenMatchState<>(
                game,
                paper,
                next,
                history.plus(sideOf(seat), move, round()),
                missed > 0 ? order.missTurns(seat, missed) : order,
                counted,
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
        int left = game.movesLeft(now, current.left() - (table.ask(OpenGames.EARNS_ANOTHER, this) ? 0 : 1));
        return withMovesLeft(left, table).dropStuckSeats(table);
    }

    OpenMatchState<P> spendMove(Table table) {
        return withMovesLeft(current.left() - 1, table).dropStuckSeats(table);
    }

    OpenMatchState<P> endTurn(Table table) {
        return withMovesLeft(0, table).dropStuckSeats(table);
    }

    OpenMatchState<P> dropSeat(Seat seat) {
        return with(order.dropSeat(seat), current);
    }

    OpenMatchState<P> missTurns(Seat seat, int turns) {
        return with(order.missTurns(seat, turns), current);
    }

    OpenMatchState<P> swapSides(Seat one, Seat other, Table table) {
        OpenMatchState<P> next = with(order.swapSides(one, other), current);
        Seat newMover = next.seatOf(sideOf(mover()));
        return newMover.equals(mover()) ? next : next.passTurnTo(newMover).startTurn(table);
    }

    private OpenMatchState<P> withMovesLeft(int left, Table table) {
        if (left > 0) {
            return left == current.left() ? this : with(order, current.with(current.made(), left));
        } else if (hasTooFewSeats(table)) {
            return this;
        }
        OpenMatchState<P> next = passTurnTo(table.ask(OpenGames.NEXT, this));
        while (next.order.turnsToMiss().contains(next.mover())) {
            next = next.with(next.order.afterMissedTurn(next.mover()), next.current);
            next = next.passTurnTo(table.ask(OpenGames.NEXT, next));
        }
        return next.startTurn(table);
    }

    private OpenMatchState<P> dropStuckSeats(Table table) {
        OpenMatchState<P> state = this;
        while (game.dropsOut()
                && !state.hasTooFewSeats(table)
                && game.outcome(now, state).isEmpty()
                && table.ask(OpenGames.MOVES, state).isEmpty()) {
            state = state.dropSeat(state.mover()).withMovesLeft(0, table);
        }
        return state;
    }

    /** True when drop-outs leave fewer than two seats. */
    private boolean hasTooFewSeats(Table table) {
        return !order.out().isEmpty() && order.stillIn(table.playing()).size() < 2;
    }

    private OpenMatchState<P> passTurnTo(Seat seat) {
        return with(order, new Turn(seat, turn() + 1, round() + (order.startsNewRound(mover(), seat) ? 1 : 0), 0, 1));
    }

    private OpenMatchState<P> startTurn(Table table) {
        int moves = table.ask(OpenGames.MOVES_IN_TURN, this)
                + (round() == 1 ? table.get(OpenGames.EXTRA_MOVES, mover()) : 0);
        return moves > 1 ? with(order, current.with(0, moves)) : this;
    }

    private OpenMatchState<P> with(TurnOrder otherOrder, Turn other) {
        return new OpenMatchState<>(game, paper, now, history, otherOrder, other, earned);
    }
}
