package org.arkush.app.matches;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;

/**
 * What a device shows of a match. Both interfaces draw this, so they keep the same secrets.
 *
 * <p>One person sees their own seat's view. Several people at one screen see only what all may know, with those prompts
 * that are in plain sight; a secret prompt, or a look at one's own sheet, needs a private screen.
 *
 * @param news how many of the history's last lines tell of the latest move
 * @param actor the seat that the prompts are for
 * @param handOver the seat that needs the screen to itself before play can go on
 * @param privateFor set while a shared screen shows one seat's secrets
 */
public record Screen(
        Referee referee,
        Position position,
        Text headline,
        Scene scene,
        List<Text> history,
        int news,
        Optional<Seat> actor,
        Optional<Seat> handOver,
        Optional<Seat> privateFor) {
    /** The screen as everybody at it may see it, or as one of them does while the others look away. */
    public static Screen of(Match match, Optional<Seat> lookingAlone) {
        Progress progress = match.progress();
        Position position = progress.position();
        Seating seating = match.seating();
        Optional<Seat> privateFor = lookingAlone.filter(
                seat -> seating.isShared() && seating.humans().contains(seat));
        Optional<Seat> owner =
                seating.isShared() ? privateFor : seating.humans().stream().findFirst();
        Viewer viewer = Referee.viewer(position, owner);
        Scene scene = progress.referee().scene(position, viewer);
        Optional<Seat> actor = owner.or(() -> position.status().awaited().stream()
                .filter(seating.humans()::contains)
                .findFirst());
        Optional<Seat> handOver = Optional.empty();
        if (owner.isEmpty() && actor.isPresent()) {
            List<Prompt> open = progress.referee().scene(position, Viewer.at(actor.get())).prompts().stream()
                    .filter(prompt -> !prompt.secret())
                    .toList();
            scene = new Scene(scene.panels(), scene.status(), open);
            handOver = actor.filter(seat -> open.isEmpty());
        }
        Status heading = privateFor
                .filter(position.status().awaited()::contains)
                .<Status>map(Status::awaiting)
                .orElse(position.status());
        List<List<Text>> told = progress.history(viewer);
        int news = told.isEmpty() ? 0 : told.get(told.size() - 1).size();
        return new Screen(
                progress.referee(),
                position,
                seating.headline(heading),
                scene,
                told.stream().flatMap(List::stream).toList(),
                news,
                actor,
                handOver,
                privateFor);
    }

    /** Whether one of the people at a shared screen would see anything else alone. */
    public boolean hidesSomethingFrom(List<Seat> people) {
        return people.size() > 1
                && !position.status().isOver()
                && people.stream()
                        .anyMatch(seat -> !referee.scene(position, Viewer.at(seat))
                                .panels()
                                .equals(scene.panels()));
    }

    /**
     * Whether the seat is still at the secret work that it took the screen for. A change in who is awaited ends it,
     * even if the seat has new secret work, since the others have a turn's result to see first.
     */
    public boolean continuesSecretWorkOf(Screen first) {
        return position.status().equals(first.position.status())
                && scene.prompts().stream().anyMatch(Prompt::secret);
    }
}
