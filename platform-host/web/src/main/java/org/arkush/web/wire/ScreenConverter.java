package org.arkush.web.wire;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.scene.Scene;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.screens.ClockReading;
import org.arkush.core.screens.History;
import org.arkush.core.screens.Screen;
import org.arkush.core.screens.SeatInks;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.MatchHeader;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Request;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** Converts one person's screens of one match to what their client gets. */
public final class ScreenConverter {
    private final MatchHeader header;
    private final Person person;
    private final String name;
    private final SeatInks inks = new SeatInks();

    public ScreenConverter(MatchHeader header, Person person, Words words) {
        this.header = header;
        this.person = person;
        this.name = header.nameIn(words);
    }

    public ScreenJson convert(
            Screen screen, Participants participants, Set<Seat> present, Optional<ClockReading> clocks) {
        History history = screen.history();
        Setup setup = screen.referee().setup();
        Scene scene = screen.scene();
        Status status = screen.position().status();
        return new ScreenJson(
                header.id(),
                header.proposal().game(),
                name,
                header.series().round(),
                participants.rematchFor(person).orElse(null),
                header.series().club().orElse(null),
                participants.links().withdrawals(),
                screen.headline(),
                status.isOver(),
                ScreenJson.Role.of(participants.partOf(person).orElse(Part.WATCHING)),
                setup.seats().stream()
                        .map(seat -> seat(seat, screen, participants, present))
                        .toList(),
                clocks.orElse(null),
                number(screen.actor()),
                number(screen.handOver()),
                number(screen.privateFor()),
                screen.privacyKey().orElse(null),
                Lists.transform(screen.secretNews(), Seat::number),
                screen.offersPeek(),
                number(screen.mayAsk(Request.Kind.TAKEBACK)),
                number(screen.mayAsk(Request.Kind.ABANDON)),
                number(screen.position().request().map(Request::asker)),
                screen.drafts().stream().collect(toMap(Move::verb, Move::details)),
                screen.mayHint(),
                status.isAbandoned(),
                status instanceof Status.Over over
                        ? over.score().map(Status.Score::points).orElse(null)
                        : null,
                PanelJson.allOf(scene.panels(), scene.prompts()),
                scene.status(),
                PromptJson.allOf(scene.prompts()),
                history.lines(),
                screen.recent(),
                history.inPassingAmong(screen.recent()),
                new ScreenJson.Rules(setup),
                history.notice().orElse(null));
    }

    /** A seat's count of moves is told only to its own device, since some of them may be hidden. */
    private ScreenJson.SeatJson seat(Seat seat, Screen screen, Participants participants, Set<Seat> present) {
        Seating seating = screen.seating();
        Position position = screen.position();
        Status counted = participants.withoutFreeWinners(position.status());
        boolean here = seating.here().contains(seat);
        return new ScreenJson.SeatJson(
                seat.number(),
                seating.nameOf(seat),
                inks.of(seat, screen),
                seating.colourOf(seat),
                seating.names().containsKey(seat),
                participants.invited().contains(seat)
                        ? ScreenJson.FRIEND
                        : seating.at(seat).toString(),
                here,
                seating.free().contains(seat),
                present.contains(seat) || !seating.at(seat).isHuman(),
                position.status().awaited().contains(seat),
                position.playing().contains(seat),
                counted instanceof Status.Over over && over.winners().contains(seat),
                header.series().winsOf(seat, counted),
                here ? position.movesMadeBy(seat) : null);
    }

    private static @Nullable Integer number(Optional<Seat> seat) {
        return seat.map(Seat::number).orElse(null);
    }
}
