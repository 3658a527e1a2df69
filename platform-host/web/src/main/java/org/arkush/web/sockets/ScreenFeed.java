package org.arkush.web.sockets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.arkush.api.Seat;
import org.arkush.core.live.Room;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Progress;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.screens.Screen;
import org.arkush.core.screens.Seating;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.json.Fields;
import org.arkush.web.json.Patch;
import org.arkush.web.wire.ScreenJson;
import org.jspecify.annotations.Nullable;

/** The screens of one visitor in one match: the first whole, and each later one as a patch on the one before. */
final class ScreenFeed {
    private final Room room;
    private final Person person;
    private final Optional<Seat> alone;
    private final Function<Catalogue, Words> vocabulary;
    private @Nullable Sent last;

    private record Sent(
            Progress progress,
            Participants participants,
            Set<Seat> present,
            Screen screen,
            ScreenJson form,
            Fields json) {}

    ScreenFeed(Room room, Person person, Optional<Seat> alone, Function<Catalogue, Words> vocabulary) {
        this.room = room;
        this.person = person;
        this.alone = alone;
        this.vocabulary = vocabulary;
    }

    /** In characters of JSON. */
    int sizeOfScreen() {
        return last == null ? 0 : Json.write(last.json()).length();
    }

    /** Adds the screen or a patch to a message. It adds nothing for a move that is hidden from this visitor. */
    @SuppressWarnings("ReferenceEquality") // These are replaced whenever they change, and are large.
    void addNews(Map<String, Object> message) {
        Match match = room.match();
        Progress progress = match.progress();
        Participants participants = match.participants();
        Set<Seat> present = room.present();
        Sent before = last;
        if (before != null
                && before.progress() == progress
                && before.participants() == participants
                && before.present().equals(present)) {
            return;
        }
        Seating seating = before != null && before.participants() == participants
                ? before.screen().seating()
                : Seating.of(match.header(), participants, person);
        if (before == null
                || before.progress().catalogue() != progress.catalogue()
                || !before.screen().seating().equals(seating)) {
            // Any text may have changed, with the names or the plugins' words.
            Screen screen = Screen.of(progress, seating, alone);
            ScreenJson form = new ScreenJson(
                    match.header(),
                    person,
                    vocabulary.apply(progress.catalogue()).naming(seating::nameOf));
            last = new Sent(progress, participants, present, screen, form, form.of(screen, participants, present));
            message.put("screen", last.json());
            return;
        }
        Screen screen = before.progress() == progress
                ? before.screen()
                : before.screen().next(progress, seating, alone);
        last = new Sent(
                progress,
                participants,
                present,
                screen,
                before.form(),
                before.form().of(screen, participants, present));
        List<Object> patch = Patch.between(before.json(), last.json());
        if (!patch.isEmpty()) {
            message.put("patch", patch);
        }
    }
}
