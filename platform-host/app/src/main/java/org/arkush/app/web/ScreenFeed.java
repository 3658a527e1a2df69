package org.arkush.app.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.arkush.api.Seat;
import org.arkush.app.json.Fields;
import org.arkush.app.json.Patch;
import org.arkush.app.live.Room;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Progress;
import org.arkush.app.matches.Screen;
import org.arkush.app.matches.Seating;
import org.arkush.app.store.Company;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** The screens of one visitor in one match: the first whole, and each later one as a patch on the one before. */
final class ScreenFeed {
    private final Room room;
    private final String visitor;
    private final Optional<Seat> alone;
    private final Function<Catalogue, Words> vocabulary;
    private @Nullable Sent last;

    private record Sent(
            Progress progress, Company company, Set<Seat> present, Screen screen, ScreenJson form, Fields json) {}

    ScreenFeed(Room room, String visitor, Optional<Seat> alone, Function<Catalogue, Words> vocabulary) {
        this.room = room;
        this.visitor = visitor;
        this.alone = alone;
        this.vocabulary = vocabulary;
    }

    /** Adds the screen or a patch to a message. It adds nothing for a move that is hidden from this visitor. */
    @SuppressWarnings("ReferenceEquality") // These are replaced whenever they change, and are large.
    void addNews(Map<String, Object> message) {
        Match match = room.match();
        Progress progress = match.progress();
        Company company = match.company();
        Set<Seat> present = room.present();
        Sent before = last;
        if (before != null
                && before.progress() == progress
                && before.company() == company
                && before.present().equals(present)) {
            return;
        }
        Seating seating = before != null && before.company() == company
                ? before.screen().seating()
                : Seating.of(match.header(), company, visitor);
        if (before == null
                || before.progress().catalogue() != progress.catalogue()
                || !before.screen().seating().equals(seating)) {
            // Any text may have changed, with the names or the plugins' words.
            Screen screen = Screen.of(progress, seating, alone);
            ScreenJson form = new ScreenJson(
                    match.header(), vocabulary.apply(progress.catalogue()).naming(seating::nameOf));
            last = new Sent(progress, company, present, screen, form, form.of(screen, company, present));
            message.put("screen", last.json());
            return;
        }
        Screen screen = before.screen().next(progress, seating, alone);
        last = new Sent(
                progress, company, present, screen, before.form(), before.form().of(screen, company, present));
        List<Object> patch = Patch.between(before.json(), last.json());
        if (!patch.isEmpty()) {
            message.put("patch", patch);
        }
    }
}
