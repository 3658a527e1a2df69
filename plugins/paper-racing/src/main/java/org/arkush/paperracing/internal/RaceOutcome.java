package org.arkush.paperracing.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.OpenMatch;

/**
 * Decides whether a race is over, and who has won it.
 *
 * @param legacy whether the race began before 1.2.0, when neither a turn's earlier lines nor missed turns counted
 */
record RaceOutcome(boolean legacy) {
    private static final int MAX_ROUNDS = 200;

    Optional<Status.Over> outcome(Race race, OpenMatch match) {
        List<Seat> finished =
                Immutables.only(race.sides(), side -> race.hasFinished(side) && !match.isOut(match.seatOf(side)));
        if (!finished.isEmpty() && race.sides().size() == 1) {
            int turnsMissed = match.round() - match.turns().takenBy(Seat.ONE);
            return Optional.of(Status.finishedIn(match.made().size() + (legacy ? 0 : turnsMissed)));
        } else if (!finished.isEmpty()
                && (match.round() > match.roundOfTheLastMove() || race.hasFinished(match.sideOf(match.mover())))) {
            double earliest = finished.stream()
                    .mapToDouble(side -> crossingTime(race, side, match))
                    .min()
                    .orElseThrow();
            return Optional.of(Status.wonByMost(
                    race.sides(),
                    side -> finished.contains(side) && crossingTime(race, side, match) == earliest ? 1 : 0));
        }
        return match.round() > MAX_ROUNDS ? Optional.of(Status.draw()) : Optional.empty();
    }

    /** When the car crossed the finish, in lines since its last turn began: 1.5 is halfway along its second line. */
    private double crossingTime(Race race, Seat side, OpenMatch match) {
        List<OpenMatch.Made> lines =
                Immutables.only(match.made(), made -> made.side().equals(side));
        int lastRound = lines.get(lines.size() - 1).round();
        int earlierInTheTurn =
                Immutables.only(lines, line -> line.round() == lastRound).size() - 1;
        return (legacy ? 0 : earlierInTheTurn)
                + race.lastLegOf(side).finishedAt().orElseThrow();
    }
}
