package org.arkush.app.web;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Screen;
import org.arkush.app.matches.Seating;
import org.arkush.engine.referee.Position;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** A screen as the page gets it, with every text in the page's language. */
record ScreenJson(
        String id,
        String name,
        String headline,
        boolean over,
        List<SeatJson> seats,
        @Nullable Integer actor,
        @Nullable Integer handOver,
        @Nullable Integer alone,
        boolean mayPeek,
        List<Object> panels,
        List<String> status,
        List<Object> prompts,
        List<String> history,
        int news,
        List<String> rules,
        @Nullable String notice) {

    /** A seat; {@code movesMade} is told only for those at this screen, since another's moves may be hidden. */
    record SeatJson(
            int number,
            String name,
            String player,
            boolean awaited,
            boolean playing,
            boolean winner,
            @Nullable Integer movesMade) {}

    static ScreenJson of(Match match, Optional<Seat> alone, Words plain) {
        Seating seating = match.seating();
        Words words = plain.naming(seating::nameOf);
        Screen screen = Screen.of(match, alone);
        Position position = screen.position();
        SceneJson json = new SceneJson(words);
        List<SeatJson> seats = seating.seats().stream()
                .map(seat -> new SeatJson(
                        seat.number(),
                        words.say(seating.nameOf(seat)),
                        seating.at(seat).toString(),
                        position.status().awaited().contains(seat),
                        position.playing().contains(seat),
                        position.status() instanceof Status.Over over
                                && over.winners().contains(seat),
                        seating.at(seat).isHuman() ? position.movesMadeBy(seat) : null))
                .toList();
        return new ScreenJson(
                match.header().id(),
                match.header().nameIn(words),
                words.say(screen.headline()),
                position.status().isOver(),
                seats,
                screen.actor().map(Seat::number).orElse(null),
                screen.handOver().map(Seat::number).orElse(null),
                screen.privateFor().map(Seat::number).orElse(null),
                screen.privateFor().isEmpty()
                        && screen.handOver().isEmpty()
                        && screen.hidesSomethingFrom(seating.humans()),
                screen.scene().panels().stream().map(json::panel).toList(),
                screen.scene().status().stream().map(words::say).toList(),
                screen.scene().prompts().stream().map(json::prompt).toList(),
                screen.history().stream().map(words::say).toList(),
                screen.news(),
                screen.referee().setup().explain().stream().map(words::say).toList(),
                match.notice().map(words::say).orElse(null));
    }
}
