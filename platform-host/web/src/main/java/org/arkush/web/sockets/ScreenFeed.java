package org.arkush.web.sockets;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.arkush.api.Seat;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.live.Room;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Progress;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.screens.ClockReading;
import org.arkush.core.screens.Screen;
import org.arkush.core.screens.Seating;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.json.Patch;
import org.arkush.web.wire.ScreenConverter;
import org.arkush.web.wire.ScreenJson;
import org.arkush.web.wire.ServerMessage;
import org.jspecify.annotations.Nullable;

/** The screens of one visitor in one match: the first whole, and each later one as a patch on the one before. */
final class ScreenFeed {
    private final Room room;
    private final Person person;
    private final Optional<Seat> alone;
    private final Function<Catalogue, Words> vocabulary;
    private @Nullable Sent last;

    /** The last screen that was sent, and what it was made from. */
    private record Sent(
            Progress progress,
            Participants participants,
            Set<Seat> present,
            Clocks clocks,
            Screen screen,
            Words words,
            ScreenConverter converter,
            ScreenJson json) {}

    ScreenFeed(Room room, Person person, Optional<Seat> alone, Function<Catalogue, Words> vocabulary) {
        this.room = room;
        this.person = person;
        this.alone = alone;
        this.vocabulary = vocabulary;
    }

    /** The screen or a patch. It is nothing after a move that is hidden from this visitor. */
    @SuppressWarnings("ReferenceEquality") // These are replaced whenever they change, and are large.
    ServerMessage update() {
        Match match = room.match();
        Progress progress = match.progress();
        Participants participants = match.participants();
        Set<Seat> present = room.present();
        Clocks clocks = match.clocks();
        Sent before = last;
        // A socket is woken about twice for each change, so this saves nearly half of the drawing.
        if (before != null
                && before.progress() == progress
                && before.participants() == participants
                && before.clocks() == clocks
                && before.present().equals(present)) {
            return ServerMessage.NOTHING;
        }
        Seating seating = Seating.of(match.header(), participants, person);
        if (before == null
                || before.progress().catalogue() != progress.catalogue()
                || !before.screen().seating().equals(seating)) {
            // Any text may have changed, with the names or the plugins' words.
            Screen screen = Screen.of(progress, seating, alone);
            Words words = vocabulary.apply(progress.catalogue()).naming(seating::nameOf);
            ScreenConverter converter = new ScreenConverter(match.header(), person, words);
            ScreenJson json = converter.convert(screen, participants, present, ClockReading.of(clocks, match));
            last = new Sent(progress, participants, present, clocks, screen, words, converter, json);
            return ServerMessage.ofScreen(json);
        }
        Screen screen = before.screen().next(progress, seating, alone);
        // A new reading of the same clocks would give a hidden move away.
        Optional<ClockReading> reading = clocks.lookLike(before.clocks())
                ? Optional.ofNullable(before.json().clocks())
                : ClockReading.of(clocks, match);
        ScreenJson json = before.converter().convert(screen, participants, present, reading);
        last = new Sent(progress, participants, present, clocks, screen, before.words(), before.converter(), json);
        return ServerMessage.ofPatch(Patch.between(before.json(), json));
    }

    /** Writes a message in the words of the last screen. */
    String write(ServerMessage message) {
        return last == null ? Json.write(message) : Json.write(message, last.words());
    }

    /** In characters of JSON. */
    int sizeOfScreen() {
        return last == null ? 0 : Json.write(last.json(), last.words()).length();
    }
}
