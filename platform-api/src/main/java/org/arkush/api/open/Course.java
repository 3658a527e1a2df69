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
 * The state of a match of a game with no secrets, and how it goes on.
 *
 * @param earned whether the game gives another move for the last one
 */
record Course<P>(OpenGame<P> game, Paper paper, P now, Trail trail, Order order, Turn current, boolean earned)
        implements OpenMatch {

    record Turn(Seat mover, int number, int round, int made, int left) {
        Turn with(int movesMade, int movesLeft) {
            return new Turn(mover, number, round, movesMade, movesLeft);
        }
    }

    static <P> Course<P> start(OpenGame<P> game, Table table) {
        Paper paper = game.paper(table);
        List<Seat> sides = table.seats().stream()
                .map(seat -> table.ask(OpenGames.SIDE, seat))
                .toList();
        if (!sides.containsAll(table.seats())) {
            throw new IllegalStateException("The seats' sides must all differ, and they are " + sides);
        }
        Order order = new Order(sides, table.first(), List.of(), List.of());
        Turn first = new Turn(table.first(), 1, 1, 0, 1);
        return new Course<>(game, paper, game.begin(paper, table), Trail.NONE, order, first, false).startingTurn(table);
    }

    static Course<?> of(OpenMatch match) {
        return (Course<?>) match;
    }

    @Override
    public <T> T position(Class<T> published) {
        return published.cast(now);
    }

    @Override
    public List<Made> made() {
        return trail.toList();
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
        return trail.round();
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

    List<ListedMove> listedFor(Seat seat) {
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
        } else if (isDownToOne(table)) {
            return Optional.of(new Status.Over(order.stillIn(table.playing())));
        }
        return table.ask(OpenGames.MOVES, this).isEmpty() ? Optional.of(game.whenStuck(this, table)) : Optional.empty();
    }

    Status.Over bySeat(Status.Over bySide) {
        return new Status.Over(bySide.winners().stream().map(this::seatOf).toList(), false, bySide.score());
    }

    Seat nextAmong(List<Seat> playing) {
        List<Seat> stillIn = order.stillIn(playing);
        for (int index = 0; index < stillIn.size(); index++) {
            if (stillIn.get(index).number() > mover().number()) {
                return stillIn.get(index);
            }
        }
        return stillIn.get(0);
    }

    /** The move put on the paper, with the turn left as it is. */
    Course<P> making(Seat seat, ListedMove move) {
        P next = game.after(now, sideOf(seat), move);
        Turn counted = seat.equals(mover()) ? current.with(current.made() + 1, current.left()) : current;
        int missed = game.turnsMissed(next);
        return new Course<>(
                game,
                paper,
                next,
                trail.then(sideOf(seat), move, round()),
                missed > 0 ? order.missing(seat, missed) : order,
                counted,
                game.earnsAnother(now, next));
    }

    Step<OpenMatch> makingAndTelling(Seat seat, ListedMove move) {
        Course<P> next = making(seat, move);
        return new Step<>(next, List.<Action>copyOf(game.report(now, next.now, seat, move.writtenOn(paper.grid()))));
    }

    Text whyNot(ListedMove move) {
        String written = move.writtenOn(paper.grid()).toString();
        return listedFor(mover()).contains(move) ? Text.of("open.forbidden", written) : whyUnlisted(mover(), move);
    }

    Text whyUnlisted(Seat seat, ListedMove move) {
        return game.whyNot(now, sideOf(seat), move, move.writtenOn(paper.grid()));
    }

    /** After the mover's own move has been made. */
    Course<P> settlingUp(Table table) {
        int left = game.movesLeft(now, current.left() - (table.ask(OpenGames.EARNS_ANOTHER, this) ? 0 : 1));
        return leaving(left, table).droppingTheStuck(table);
    }

    Course<P> spendingMove(Table table) {
        return leaving(current.left() - 1, table).droppingTheStuck(table);
    }

    Course<P> endingTurn(Table table) {
        return leaving(0, table).droppingTheStuck(table);
    }

    Course<P> without(Seat seat) {
        return with(order.without(seat), current);
    }

    Course<P> missing(Seat seat, int turns) {
        return with(order.missing(seat, turns), current);
    }

    Course<P> swapping(Seat one, Seat other, Table table) {
        Course<P> next = with(order.swapping(one, other), current);
        Seat heir = next.seatOf(sideOf(mover()));
        return heir.equals(mover()) ? next : next.turningTo(heir).startingTurn(table);
    }

    private Course<P> leaving(int left, Table table) {
        if (left > 0) {
            return left == current.left() ? this : with(order, current.with(current.made(), left));
        } else if (isDownToOne(table)) {
            return this;
        }
        Course<P> next = turningTo(table.ask(OpenGames.NEXT, this));
        while (next.order.resting().contains(next.mover())) {
            next = next.with(next.order.afterARestOf(next.mover()), next.current);
            next = next.turningTo(table.ask(OpenGames.NEXT, next));
        }
        return next.startingTurn(table);
    }

    private Course<P> droppingTheStuck(Table table) {
        Course<P> course = this;
        while (game.dropsOut()
                && !course.isDownToOne(table)
                && game.outcome(now, course).isEmpty()
                && table.ask(OpenGames.MOVES, course).isEmpty()) {
            course = course.without(course.mover()).leaving(0, table);
        }
        return course;
    }

    /** Or to none, if one plays alone. */
    private boolean isDownToOne(Table table) {
        return !order.out().isEmpty() && order.stillIn(table.playing()).size() < 2;
    }

    private Course<P> turningTo(Seat seat) {
        return with(order, new Turn(seat, turn() + 1, round() + (order.comesRound(mover(), seat) ? 1 : 0), 0, 1));
    }

    private Course<P> startingTurn(Table table) {
        int moves = table.ask(OpenGames.MOVES_IN_TURN, this)
                + (round() == 1 ? table.get(OpenGames.EXTRA_MOVES, mover()) : 0);
        return moves > 1 ? with(order, current.with(0, moves)) : this;
    }

    private Course<P> with(Order otherOrder, Turn other) {
        return new Course<>(game, paper, now, trail, otherOrder, other, earned);
    }
}
