package org.arkush.engine.referee;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.engine.referee.Footprint.Stage;
import org.arkush.engine.setup.Courtesies;

/** Keeps the trail of a match's moves, and finds the way back along it. */
final class Takebacks {
    private final Referee referee;
    private final Secrets secrets;
    private final boolean allowed;

    Takebacks(Referee referee) {
        this.referee = referee;
        this.secrets = new Secrets(referee);
        this.allowed = Courtesies.isOn(Courtesies.TAKEBACKS, referee.setup());
    }

    /** The same move, with its footprint in the margin. */
    Played traced(Played played, Position before) {
        if (!allowed) {
            return played;
        }
        Footprint footprint = new Footprint(before, played, secrets.stageOf(played, before));
        Position after = played.position();
        return new Played(
                played.seat(),
                played.move(),
                played.events(),
                after.noting(after.status(), Margin.after(Optional.of(footprint))),
                played.effect());
    }

    Optional<Text> obstacle(Position position, Seat asker) {
        Margin margin = position.margin();
        Optional<Footprint> own = lastOf(asker, margin);
        if (!allowed) {
            return Optional.of(Text.of("takeback.forbidden"));
        } else if (own.isEmpty()) {
            return Optional.of(Text.of("takeback.no-move"));
        } else if (own.get().stage() != Stage.IN_PLAY
                && margin.latest().orElseThrow().stage() != Stage.IN_SET_UP) {
            return Optional.of(Text.of("takeback.set-up-over"));
        }
        return margin.denied().isEmpty() ? Optional.empty() : Optional.of(Text.of("request.denied"));
    }

    /** Whoever has resigned since the asker's move stays out. */
    Request request(Position now, Seat asker) {
        Footprint own = lastOf(asker, now.margin()).orElseThrow();
        List<Footprint> since =
                now.margin().trail().takeWhile(each -> !each.equals(own)).toList();
        Position then = own.before(referee);
        boolean sawASecret = secrets.couldTeach(own, then) || isRevealedTo(asker, Immutables.plus(since, own));
        for (Footprint later : Lists.reverse(since)) {
            if (later.move().equals(Move.RESIGN)) {
                then = referee.play(then.counting(now.moveCounts(), now.failures()), later.seat(), Move.RESIGN)
                        .position();
            }
        }
        return new Request(Request.Kind.TAKEBACK, asker, sawASecret, now.status(), then);
    }

    /** Only the latest revelation is looked at, so that asking costs the same however much would be undone. */
    private boolean isRevealedTo(Seat asker, List<Footprint> undone) {
        return undone.stream()
                .filter(Footprint::reveals)
                .findFirst()
                .filter(revealing -> secrets.areKeptFrom(Optional.of(asker), revealing.before(referee)))
                .isPresent();
    }

    private static Optional<Footprint> lastOf(Seat seat, Margin margin) {
        return margin.trail().filter(each -> each.seat().equals(seat)).findFirst();
    }
}
