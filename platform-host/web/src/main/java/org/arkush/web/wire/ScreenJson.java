package org.arkush.web.wire;

import static java.util.stream.Collectors.toMap;

import java.util.Optional;
import java.util.Set;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.screens.History;
import org.arkush.core.screens.Inking;
import org.arkush.core.screens.Screen;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.MatchHeader;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Request;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Words;
import org.arkush.web.json.Derived;
import org.arkush.web.json.Fields;
import org.arkush.web.json.Items;
import org.jspecify.annotations.Nullable;

/** A match's screens as clients get them, with every text in one language. */
public final class ScreenJson {
    /** What clients call a seat that is for somebody who joins by link. */
    public static final String FRIEND = "friend";

    private final MatchHeader header;
    private final Person person;
    private final SceneJson scene;
    private final String name;
    private final Inking inking = new Inking();

    public ScreenJson(MatchHeader header, Person person, Words words) {
        this.person = person;
        this.header = header;
        this.scene = new SceneJson(words);
        this.name = header.nameIn(words);
    }

    public Fields of(Screen screen, Participants participants, Set<Seat> present) {
        History history = screen.history();
        Setup setup = screen.referee().setup();
        return Fields.of(
                "id",
                header.id(),
                "game",
                header.proposal().game(),
                "name",
                name,
                "round",
                header.series().round(),
                "rematch",
                participants.rematchFor(person).orElse(null),
                "withdrawals",
                participants.links().withdrawals(),
                "headline",
                scene.said(screen.headline()),
                "over",
                screen.position().status().isOver(),
                "role",
                Values.named(participants.partOf(person).orElse(Part.WATCHING).role()),
                "seats",
                Items.inPlace(setup.seats(), seat -> seat(seat, screen, participants, present)),
                "actor",
                number(screen.actor()),
                "handOver",
                number(screen.handOver()),
                "alone",
                number(screen.privateFor()),
                "privacyKey",
                screen.privacyKey().orElse(null),
                "secretNews",
                screen.secretNews().stream().map(Seat::number).toList(),
                "mayPeek",
                screen.offersPeek(),
                "mayTakeBack",
                number(screen.mayAsk(Request.Kind.TAKEBACK)),
                "mayAbandon",
                number(screen.mayAsk(Request.Kind.ABANDON)),
                "askedBy",
                number(screen.position().request().map(Request::asker)),
                "drafts",
                screen.drafts().stream().collect(toMap(Move::verb, Move::details)),
                "mayHint",
                screen.mayHint(),
                "abandoned",
                screen.position().status().isAbandoned(),
                "panels",
                Items.inPlace(
                        screen.scene().panels(),
                        panel -> scene.panel(panel, screen.scene().prompts())),
                "status",
                scene.lines(screen.scene().status()),
                "prompts",
                new Items<>(screen.scene().prompts(), scene::prompt),
                "history",
                scene.lines(history.lines()),
                "news",
                history.news(),
                "recent",
                screen.recent(),
                "inPassing",
                history.inPassingAmong(screen.recent()),
                "rules",
                new Derived<>(setup, agreed -> scene.lines(agreed.explain())),
                "notice",
                history.notice().map(scene::said).orElse(null));
    }

    /** A seat's count of moves is told only to its own device, since some of them may be hidden. */
    private Fields seat(Seat seat, Screen screen, Participants participants, Set<Seat> present) {
        Seating seating = screen.seating();
        Position position = screen.position();
        Status counted = participants.counting(position.status());
        boolean here = seating.here().contains(seat);
        return Fields.of(
                "number", seat.number(),
                "name", scene.said(seating.nameOf(seat)),
                "ink", Values.named(inking.of(seat, screen)),
                "colour", Values.named(seating.colourOf(seat)),
                "named", seating.names().containsKey(seat),
                "player",
                        participants.invited().contains(seat)
                                ? FRIEND
                                : new Derived<>(seating.at(seat), Player::toString),
                "here", here,
                "free", seating.free().contains(seat),
                "present", present.contains(seat) || !seating.at(seat).isHuman(),
                "awaited", position.status().awaited().contains(seat),
                "playing", position.playing().contains(seat),
                "winner", counted instanceof Status.Over over && over.winners().contains(seat),
                "wins", header.series().winsOf(seat, counted),
                "movesMade", here ? position.movesMadeBy(seat) : null);
    }

    private static @Nullable Integer number(Optional<Seat> seat) {
        return seat.map(Seat::number).orElse(null);
    }
}
