package org.arkush.engine.bots;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.arkush.api.Dice;
import org.arkush.api.Seat;
import org.arkush.api.open.ListedMove;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Simulation;

/** Plays and rates hypothetical moves, and counts the work in steps, which are the same on every machine. */
final class Lookahead {
    static final int STEPS_FOR_A_MOVE = 20;
    static final int LONGEST_PLAY_OUT = 2_000;

    /** How much randomness is added to the moves' ratings in a play-out. */
    static final double PLAY_OUT_NOISE = 1.5;

    private final Simulation simulation;
    private final int area;
    private final int stepsOfAMove;
    private int steps;

    Lookahead(Simulation simulation, Position start) {
        this.simulation = simulation;
        this.area = simulation.area(start);
        this.stepsOfAMove = STEPS_FOR_A_MOVE + area / 16 + simulation.stepsOfFormulas();
    }

    int steps() {
        return steps;
    }

    void spend(int more) {
        steps += more;
    }

    List<ListedMove> moves(Position position, boolean withAdded) {
        return simulation.moves(position, withAdded);
    }

    /** Returns nothing if a house rule refuses the move. */
    Optional<Position> after(Position position, Seat seat, ListedMove move) {
        steps += stepsOfAMove;
        return simulation.after(position, seat, move);
    }

    Optional<Position> after(Position position, ListedMove move) {
        return after(position, moverIn(position), move);
    }

    /** The chance that the seat to move wins, if it is at the start of its turn and the game can guess that. */
    OptionalDouble prospects(Position position) {
        OptionalDouble guess = simulation.isMidTurn(position) ? OptionalDouble.empty() : simulation.prospects(position);
        steps += guess.isPresent() ? 2 * area : 0;
        return guess;
    }

    ListedMove mostPromising(Position position, List<ListedMove> moves, double noise, Dice dice) {
        double[] promise = promise(position, moves, noise, dice);
        return moves.get(Doubles.indexOf(promise, Doubles.max(promise)));
    }

    double[] promise(Position position, List<ListedMove> moves, double noise, Dice dice) {
        steps += moves.size() + area / 2;
        double[] promise = simulation.promise(position, moves);
        for (int index = 0; index < promise.length; index++) {
            promise[index] += noise * dice.fraction();
        }
        return promise;
    }

    static Seat moverIn(Position position) {
        return position.status().awaited().get(0);
    }
}
