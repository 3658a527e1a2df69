package org.arkush.engine.bots;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Simulation;

/**
 * Chooses a move in any open game, by whichever search suits the level and the position. It plays through the rulebook,
 * so it obeys every house rule. It is limited by steps and not by time, so a seed always gives the same move.
 */
final class Search {
    private static final double CARELESS_NOISE = 5;

    /** If a house rule changes who wins, a level that is careless at least this often makes those moves at random. */
    private static final double FORGETFUL_RATE = 0.5;

    /** The gentle level plays at random unless its chance of winning is below this. */
    private static final double BEHIND = 0.45;

    /** The share of its winning moves that the gentle level passes up. */
    private static final double WINS_OVERLOOKED = 0.75;

    private final Referee referee;
    private final Simulation simulation;
    private final Lookahead lookahead;
    private final Position real;
    private final Position sampled;
    private final Seat seat;
    private final SearchSettings settings;
    private final Dice dice;

    Search(Referee referee, Position real, Seat seat, SearchSettings settings, Dice dice) {
        this.referee = referee;
        this.simulation = new Simulation(referee, dice);
        this.lookahead = new Lookahead(simulation, real);
        this.real = real;
        this.sampled = simulation.resampleSecrets(real);
        this.seat = seat;
        this.settings = settings;
        this.dice = dice;
    }

    /**
     * Returns nothing if the seat has no listed move.
     *
     * @param solved gives the moves that a solver knows to be the best, if any
     */
    Optional<Move> move(Supplier<List<ListedMove>> solved) {
        List<ListedMove> open = simulation.moves(real, seat, true);
        if (open.isEmpty()) {
            return Optional.empty();
        }
        List<ListedMove> moves = settings.solves() ? best(open, solved.get()) : open;
        return Optional.of(simulation.written(real, settings.steps() == 0 ? gentlest(moves) : strongest(moves)));
    }

    int stepsTaken() {
        return lookahead.steps();
    }

    /** Narrows the moves down to those that are known to be the best. */
    private List<ListedMove> best(List<ListedMove> open, List<ListedMove> solved) {
        List<ListedMove> moves = Collections.disjoint(solved, open)
                ? simulation.bestMoves(sampled, open)
                : Immutables.only(open, solved::contains);
        return isAlone() || !referee.setup().rulebook().changesPlayOnlyBy(Set.of())
                ? moves
                : new ExactSearch(lookahead, seat, settings.steps(), dice).best(sampled, moves);
    }

    /** Plays to win only while it is behind, and usually passes up a winning move. */
    private ListedMove gentlest(List<ListedMove> open) {
        boolean tries = simulation.prospects(sampled).orElse(0.5) < BEHIND;
        ListedMove move = tries ? lookahead.mostPromising(sampled, open, settings.noise(), dice) : dice.pick(open);
        boolean wins = simulation
                .after(sampled, seat, move)
                .filter(next -> next.status() instanceof Status.Over end
                        && end.winners().contains(seat))
                .isPresent();
        return wins && open.size() > 1 && dice.fraction() < WINS_OVERLOOKED
                ? dice.pick(Immutables.minus(open, move))
                : move;
    }

    private ListedMove strongest(List<ListedMove> moves) {
        if (isAlone()) {
            long salt = referee.seed().dice("solo", seat.number(), 0).next();
            // It has the steps of both the searches that it stands in for.
            return new SoloSearch(lookahead, 2 * settings.steps(), salt).best(sampled, moves);
        }
        boolean careless = dice.fraction() < settings.carelessRate();
        if (careless && simulation.hasAnotherGoal() && settings.carelessRate() >= FORGETFUL_RATE) {
            return dice.pick(moves);
        }
        double noise = careless ? Math.max(CARELESS_NOISE, settings.noise()) : settings.noise();
        boolean hasEvaluation = simulation.prospects(sampled).isPresent();
        return new TreeSearch(lookahead, seat, careless ? 0 : settings.steps(), hasEvaluation, dice)
                .best(sampled, moves, noise);
    }

    private boolean isAlone() {
        return referee.setup().seats().size() == 1;
    }
}
