package org.arkush.core.screens;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.core.matches.Bots;
import org.arkush.core.matches.Progress;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Request;

/**
 * What a device shows of a match. Both interfaces draw this, so they keep the same secrets.
 *
 * <p>A person who is alone at a device sees their own seat's view. A watcher sees only what is public. So do several
 * people who share a device, along with the prompts that are not secret. To see a secret prompt or their own sheet, one
 * of them needs a private screen. An interface shows that only after telling the others to look away, and only while
 * {@link #privacyKey} stays the same.
 *
 * @param actor the seat that the prompts are for
 * @param handOver the seat that needs the screen to itself before play can go on
 * @param privateFor set while a shared screen shows one seat's secrets
 * @param secretNews the seats at a shared screen that were told something which it does not show
 */
public record Screen(
        Referee referee,
        Position position,
        Seating seating,
        Text headline,
        Scene scene,
        History history,
        Optional<Seat> actor,
        Optional<Seat> handOver,
        Optional<Seat> privateFor,
        List<Seat> secretNews) {
    /** The screen as everybody at it may see it, or as one of them does while the others look away. */
    public static Screen of(Progress progress, Seating seating, Optional<Seat> lookingAlone) {
        return of(progress, seating, lookingAlone, viewer -> History.of(progress, viewer, seating.handovers()));
    }

    /** Like {@link #of}, later in the same match. Reading the whole log again makes a screen a quarter slower. */
    public Screen next(Progress progress, Seating now, Optional<Seat> lookingAlone) {
        return progress.referee().equals(referee)
                ? of(progress, now, lookingAlone, viewer -> history.updated(progress, viewer, now.handovers()))
                : of(progress, now, lookingAlone);
    }

    private static Screen of(
            Progress progress, Seating seating, Optional<Seat> lookingAlone, Function<Viewer, History> historyFor) {
        Position position = progress.position();
        List<Seat> here = seating.here();
        Optional<Seat> privateFor = lookingAlone.filter(seat -> seating.isShared() && here.contains(seat));
        Optional<Seat> owner = here.size() == 1 ? Optional.of(here.get(0)) : privateFor;
        Viewer viewer = Referee.viewer(position, owner);
        Scene scene = progress.referee().scene(position, viewer);
        Optional<Seat> awaited = seating.awaitedHere(position.status());
        Optional<Seat> actor = owner.or(() -> awaited).or(() -> withdrawer(position, seating));
        Optional<Seat> handOver = Optional.empty();
        if (owner.isEmpty() && awaited.isPresent()) {
            List<Prompt> open = progress.referee().scene(position, Viewer.at(awaited.get())).prompts().stream()
                    .filter(prompt -> !prompt.secret())
                    .toList();
            scene = new Scene(scene.panels(), scene.status(), open);
            handOver = awaited.filter(seat -> open.isEmpty());
        }
        // During a hand-over or a request, the seat has already seen its secrets on its private screen.
        List<Seat> secretNews =
                owner.isEmpty() && handOver.isEmpty() && position.request().isEmpty()
                        ? here.stream()
                                .filter(seat -> History.hasSecretNews(progress, seat))
                                .toList()
                        : List.of();
        return new Screen(
                progress.referee(),
                position,
                seating,
                Headlines.of(position, seating, privateFor),
                scene,
                historyFor.apply(viewer),
                actor,
                handOver,
                privateFor,
                secretNews);
    }

    /** How many of the history's last lines are new to whoever looks at the screen next. */
    public int recent() {
        return actor.map(history::linesSinceMoveOf).orElse(history.latestLines());
    }

    /** The seat in whose name this device makes a request. At a shared screen it is the one that moved last. */
    public Optional<Seat> asker() {
        List<Seat> here = seating.here();
        return privateFor
                .or(() -> seating.isShared() ? position.lastMoverAmong(here) : Optional.empty())
                .or(() -> here.stream().filter(position.playing()::contains).findFirst());
    }

    /** The {@link #asker}, if it may make this kind of request now. */
    public Optional<Seat> mayAsk(Request.Kind kind) {
        return asker().filter(seat ->
                referee.mayAsk(position, seat, kind) && !Bots.ruleOut(kind, seating.players(), seating.inClub()));
    }

    /** The seat played here whose request waits for an answer, and so may be withdrawn. */
    public Optional<Seat> withdrawer() {
        return withdrawer(position, seating);
    }

    private static Optional<Seat> withdrawer(Position position, Seating seating) {
        return position.request().map(Request::asker).filter(seating.here()::contains);
    }

    /** The actor's secret moves that were taken back and can be used as a starting point. */
    public List<Move> drafts() {
        return actor.stream()
                .flatMap(seat -> position.takenBackFrom(seat).stream())
                .filter(move -> !move.details().isEmpty())
                .filter(move -> scene.prompts().stream()
                        .anyMatch(prompt -> prompt.verb().equals(move.verb()) && prompt.secret()))
                .toList();
    }

    /** Whether this device may ask for hints in this match, whoever is awaited now. */
    public boolean mayHint() {
        return !position.status().isOver()
                && !seating.here().isEmpty()
                && Bots.givesHints(referee.setup(), seating.players(), seating.inClub());
    }

    /** Whether this is a shared screen on which one of the people would see anything else alone. */
    public boolean offersPeek() {
        return seating.isShared()
                && privateFor.isEmpty()
                && handOver.isEmpty()
                && !position.status().isOver()
                && (!secretNews.isEmpty()
                        || seating.here().stream()
                                .map(seat -> contentOf(referee.scene(position, Viewer.at(seat))))
                                .anyMatch(not(contentOf(scene)::equals)));
    }

    /** What a scene reveals. A sheet is turned and coloured for its viewer, so only its shapes are compared. */
    private static List<Object> contentOf(Scene scene) {
        return scene.panels().stream()
                .map(panel -> panel instanceof SheetPanel sheet
                        ? sheet.marks().stream().map(SheetMark::shapes).collect(toSet())
                        : (Object) panel)
                .toList();
    }

    /**
     * Changes when a private screen must be hidden: other people at the device are awaited, or the seat has no secret
     * prompt left, or the match is over. It changes even if the seat has a new secret prompt, since the others must
     * first see the turn's result.
     */
    public Optional<String> privacyKey() {
        return privateFor.map(seat -> {
            List<Integer> awaitedHere = position.status().awaited().stream()
                    .filter(seating.here()::contains)
                    .map(Seat::number)
                    .toList();
            String secrecy = scene.prompts().stream().anyMatch(Prompt::secret) ? "secret" : "open";
            return position.status().isOver() ? "over" : secrecy + awaitedHere;
        });
    }
}
