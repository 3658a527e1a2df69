package org.arkush.core.screens;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.engine.referee.Position;

/** The line at the top of a screen, which says whose turn it is or who won. */
public final class Headlines {
    private Headlines() {}

    /** A private screen is never headed with another seat's turn, which would invite that player to look. */
    static Text of(Position position, Seating seating, Optional<Seat> privateFor) {
        Status status = position.status();
        if (privateFor.isPresent() && !status.isOver()) {
            if (!status.awaited().contains(privateFor.get())) {
                return Text.of("headline.sheet-of", privateFor.get());
            }
            status = Status.awaiting(privateFor.get());
        }
        return position.request().isPresent() ? ofRequest(status, seating) : of(status, seating);
    }

    public static Text of(Status status, Seating seating) {
        boolean alone = seating.here().size() == 1;
        if (status instanceof Status.Over over) {
            if (over.abandoned() || seating.seats().size() == 1) {
                return result(over, seating.seats().size());
            }
            List<Seat> winners = over.winners().stream()
                    .filter(not(seating.free()::contains))
                    .toList();
            if (winners.isEmpty() && !over.winners().isEmpty()) {
                return Text.of("headline.called-off");
            }
            return alone && winners.equals(seating.here())
                    ? Text.of("headline.you-win")
                    : result(new Status.Over(winners), seating.seats().size());
        }
        Optional<Seat> own = seating.awaitedHere(status);
        if (own.isPresent()) {
            return alone ? Text.of("headline.your-turn") : Text.of("headline.turn-of", own.get());
        }
        Seat awaited = status.awaited().get(0);
        if (seating.free().contains(awaited)) {
            return Text.of("headline.waiting-for-friend");
        }
        return Text.of(seating.at(awaited).isHuman() ? "headline.turn-of" : "headline.thinking", awaited);
    }

    /** The headline while a takeback or another request waits for an answer. */
    private static Text ofRequest(Status status, Seating seating) {
        return seating.awaitedHere(status).isPresent() && !seating.isShared()
                ? Text.of("headline.your-answer")
                : Text.of(
                        "headline.answer-of",
                        seating.awaitedHere(status).orElse(status.awaited().get(0)));
    }

    public static Text result(Status.Over over, int seats) {
        if (over.abandoned()) {
            return Text.of("headline.abandoned");
        } else if (over.score().isPresent()) {
            return Text.of("headline.score", over.score().get().points());
        } else if (seats == 1 && over.winners().isEmpty()) {
            return Text.of("headline.no-luck");
        }
        return over.winners().isEmpty()
                ? Text.of("headline.draw")
                : Text.of("headline.winners", over.winners(), over.winners().size());
    }
}
