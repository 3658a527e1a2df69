package org.arkush.api.open;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;

/**
 * The state of a match of a game with no secrets, and how it goes on.
 *
 * @param sides the side of each seat, in the seats' order
 * @param earned whether the game gives another move for the last one
 */
record Course<P>(OpenGame<P> game, Paper paper, P now, Trail trail, List<Seat> sides, Turn current, boolean earned)
        implements OpenMatch {
    record Turn(Seat mover, int number, int made, int left) {}

    static <P> Course<P> start(OpenGame<P> game, Table table) {
        Paper paper = game.paper(table);
        List<Seat> sides = table.seats().stream()
                .map(seat -> table.ask(OpenGames.SIDE, seat))
                .toList();
        if (!sides.containsAll(table.seats())) {
            throw new IllegalStateException("The seats' sides must all differ, and they are " + sides);
        }
        return new Course<>(
                        game,
                        paper,
                        game.begin(paper, table),
                        Trail.NONE,
                        sides,
                        new Turn(table.first(), 1, 0, 1),
                        false)
                .startingTurn(table.first(), 1, table);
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
    public int movesMadeInTurn() {
        return current.made();
    }

    @Override
    public int movesLeft() {
        return current.left();
    }

    @Override
    public Seat sideOf(Seat seat) {
        return sides.get(seat.number() - 1);
    }

    @Override
    public Seat seatOf(Seat side) {
        return new Seat(sides.indexOf(side) + 1);
    }

    List<ListedMove> listedFor(Seat seat) {
        return game.moves(now, sideOf(seat));
    }

    int usualMovesInTurn() {
        return game.movesInTurn(now, sideOf(mover()));
    }

    ToDoubleFunction<ListedMove> promise() {
        Seat side = sideOf(mover());
        return move -> game.promise(now, side, move);
    }

    OptionalDouble prospects() {
        return game.prospects(now, sideOf(mover()));
    }

    Optional<Status.Over> outcome(Table table) {
        Optional<Status.Over> bySide = game.outcome(now);
        if (bySide.isEmpty() && table.ask(OpenGames.MOVES, this).isEmpty()) {
            bySide = Optional.of(game.whenStuck(
                    now,
                    sideOf(mover()),
                    table.playing().stream().map(this::sideOf).toList()));
        }
        return bySide.map(
                end -> new Status.Over(end.winners().stream().map(this::seatOf).toList()));
    }

    Seat nextAmong(List<Seat> playing) {
        for (Seat seat : playing) {
            if (seat.compareTo(mover()) > 0) {
                return seat;
            }
        }
        return playing.get(0);
    }

    /** The move put on the paper, with the turn left as it is. */
    Course<P> making(Seat seat, ListedMove move) {
        P next = game.after(now, sideOf(seat), move);
        Turn counted = seat.equals(mover()) ? new Turn(seat, turn(), current.made() + 1, current.left()) : current;
        return new Course<>(
                game,
                paper,
                next,
                trail.then(new Made(sideOf(seat), move)),
                sides,
                counted,
                game.earnsAnother(now, next));
    }

    Step<OpenMatch> makingAndTelling(Seat seat, ListedMove move) {
        Course<P> next = making(seat, move);
        return Step.to(next, game.report(now, next.now, seat, move.writtenOn(paper.grid())));
    }

    Text whyNot(Seat seat, ListedMove move) {
        Move written = move.writtenOn(paper.grid());
        return listedFor(seat).contains(move)
                ? Text.of("open.forbidden", written.toString())
                : game.whyNot(now, move, written);
    }

    /** After the mover's own move has been made. */
    Course<P> settlingUp(Table table) {
        return table.ask(OpenGames.EARNS_ANOTHER, this) ? this : spendingMove(table);
    }

    Course<P> spendingMove(Table table) {
        return current.left() > 1
                ? with(sides, new Turn(mover(), turn(), current.made(), current.left() - 1))
                : passingTurn(table);
    }

    Course<P> passingTurn(Table table) {
        return startingTurn(table.ask(OpenGames.NEXT, this), turn() + 1, table);
    }

    Course<P> swapping(Seat one, Seat other, Table table) {
        List<Seat> swapped = new ArrayList<>(sides);
        Collections.swap(swapped, one.number() - 1, other.number() - 1);
        Course<P> next = new Course<>(
                game,
                paper,
                game.afterSwap(now, sideOf(one), sideOf(other)),
                trail,
                List.copyOf(swapped),
                current,
                earned);
        Seat heir = next.seatOf(sideOf(mover()));
        return heir.equals(mover()) ? next : next.startingTurn(heir, turn() + 1, table);
    }

    private Course<P> startingTurn(Seat seat, int number, Table table) {
        Course<P> started = with(sides, new Turn(seat, number, 0, 1));
        int moves = table.ask(OpenGames.MOVES_IN_TURN, started)
                + (number <= sides.size() ? table.get(OpenGames.EXTRA_MOVES, seat) : 0);
        return moves > 1 ? with(sides, new Turn(seat, number, 0, moves)) : started;
    }

    private Course<P> with(List<Seat> otherSides, Turn other) {
        return new Course<>(game, paper, now, trail, otherSides, other, earned);
    }
}
