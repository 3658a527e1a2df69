package org.arkush.core.clocks;

import com.google.common.collect.Comparators;
import com.google.common.collect.Sets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;
import org.arkush.core.people.Participants;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Request;
import org.arkush.engine.referee.TurnEnds;
import org.arkush.engine.setup.ClockOptions;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.TimeControl;

/** Decides whose clocks run in one match, and what a move does to them. */
public record ClockRules(Referee referee, List<Player> players, Participants participants) {
    /** Starts and stops the clocks as the position and the people call for. */
    public Clocks settle(Clocks clocks, Position position, Instant now) {
        boolean ready = !clocks.paused()
                && participants.free().isEmpty()
                && position.playing().stream()
                        .noneMatch(seat -> isPerson(seat) && clocks.absent().contains(seat));
        List<Seat> thinking = thinkingIn(position);
        Set<Seat> concealed = Set.copyOf(Immutables.only(thinking, seat -> needsHandOver(seat, position)));
        Set<Seat> handingOver = Sets.difference(concealed, clocks.looking());
        return clocks.withLooking(Sets.intersection(clocks.looking(), concealed))
                .onlyOf(this::isPerson)
                .withEach((seat, dial) ->
                        dial.running(ready && thinking.contains(seat) && !handingOver.contains(seat), now));
    }

    public Clocks afterMove(Clocks clocks, Position before, Played played, Instant now) {
        Position after = played.position();
        Map<Seat, TimeControl> controls = ClockOptions.of(referee.setup()).controlsIn(referee.setup());
        Clocks moved = clocks.attendedBy(List.of(played.seat()), Optional.empty())
                .withEach((seat, dial) -> {
                    TimeControl control = Objects.requireNonNull(controls.get(seat));
                    return switch (played.effect()) {
                        case MOVE -> charged(seat, dial, control, before, played, now);
                        case TAKEBACK -> takenBack(seat, dial, control, before, played, now);
                        case TALK -> dial;
                    };
                });
        boolean handedOn = !Immutables.only(before.inTurn(), this::sharesAScreen)
                .equals(Immutables.only(after.inTurn(), this::sharesAScreen));
        return settle(handedOn ? moved.withLooking(Set.of()) : moved, after, now);
    }

    private Dial charged(Seat seat, Dial dial, TimeControl control, Position before, Played played, Instant now) {
        Position after = played.position();
        if (!before.inTurn().contains(seat)
                || !after.playing().contains(seat)
                || after.status().isOver()) {
            return dial;
        }
        boolean mover = seat.equals(played.seat());
        Dial noted = mover ? dial.movedAt(now) : dial;
        if (!after.inTurn().contains(seat) || (mover && TurnEnds.isNewTurn(referee, before, played, dial.together()))) {
            return noted.setTo(control.afterTurn(dial.leftAt(now)));
        }
        return before.inTurn().size() > 1 ? noted.withOthers() : noted;
    }

    /** The asker gets nothing back, and loses what the move had earned. A turn that is cut short is later begun anew. */
    private static Dial takenBack(
            Seat seat, Dial dial, TimeControl control, Position before, Played played, Instant now) {
        if (seat.equals(before.request().map(Request::asker).orElse(played.seat()))) {
            return dial.setTo(Comparators.min(dial.leftAt(now), dial.atLastMove()));
        }
        boolean cutShort =
                before.inTurn().contains(seat) && !played.position().inTurn().contains(seat);
        return cutShort && control.perTurn() ? dial.setTo(control.allowance()) : dial;
    }

    /**
     * A request stops no clock, or asking would be a way to think for nothing. Only a seat that has answered, and can
     * do nothing until the others have too, is spared. If that leaves nobody, the time is charged to those others.
     */
    private static List<Seat> thinkingIn(Position position) {
        List<Seat> awaited = position.status().awaited();
        return position.request()
                .map(request -> Immutables.only(
                        position.inTurn(), seat -> awaited.contains(seat) || seat.equals(request.asker())))
                .filter(seats -> !seats.isEmpty())
                .orElse(awaited);
    }

    private boolean needsHandOver(Seat seat, Position position) {
        return sharesAScreen(seat)
                && position.request().isEmpty()
                && referee.scene(position, Viewer.at(seat)).prompts().stream().allMatch(Prompt::secret);
    }

    /** Whether the seat has no device of its own. */
    private boolean sharesAScreen(Seat seat) {
        return isPerson(seat)
                && participants.members().values().stream()
                        .noneMatch(part -> part.seats().equals(List.of(seat)));
    }

    private boolean isPerson(Seat seat) {
        return players.get(seat.number() - 1).isHuman();
    }
}
