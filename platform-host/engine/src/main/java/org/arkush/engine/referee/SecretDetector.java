package org.arkush.engine.referee;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.referee.UndoEntry.Stage;

/** Works out, from any game's scenes and events, where its secret set-up ends and who has seen a secret. */
record SecretDetector(Referee referee) {
    /**
     * A set-up is the secret moves that a match opens with. It ends when something is revealed, when a move that is not
     * secret becomes possible, or when the turn returns to a seat.
     */
    Stage stageOf(Played played, Position before) {
        Optional<UndoEntry> previous = before.undoState().latest();
        if (previous.isPresent() && previous.get().stage() != Stage.IN_SET_UP) {
            return Stage.IN_PLAY;
        }
        try {
            if (previous.isEmpty() && !opensASetUp(played, before)) {
                return Stage.IN_PLAY;
            }
            boolean ends = played.events().stream().anyMatch(Event::reveals)
                    || returnsToASeat(before, played.position())
                    || !awaitsSecretWork(played.position());
            return ends ? Stage.ENDS_SET_UP : Stage.IN_SET_UP;
        } catch (PluginFault cannotDraw) {
            // The screen will report the fault. It is no reason to refuse the move.
            return Stage.IN_PLAY;
        }
    }

    /**
     * Whether the move could have shown its player a secret: something was hidden from them, and the move was public or
     * a house rule's. A house rule's move, such as spying, can be secret and still reveal something.
     */
    boolean couldReveal(UndoEntry own, Position before) {
        String verb = own.move().verb();
        boolean probes = referee.setup().rulebook().moves().containsKey(verb)
                || promptsOf(own.seat(), before).stream()
                        .anyMatch(prompt -> prompt.verb().equals(verb) && !prompt.secret());
        return own.stage() == Stage.IN_PLAY && probes && hidesFrom(Optional.of(own.seat()), before);
    }

    /** Whether the end of the match would show this viewer more. */
    boolean hidesFrom(Optional<Seat> viewer, Position position) {
        return !referee.scene(position, new Viewer(viewer, false))
                .panels()
                .equals(referee.scene(position, new Viewer(viewer, true)).panels());
    }

    /** Prompts are secret by default, so a set-up also needs simultaneous moves or something hidden in the scene. */
    private boolean opensASetUp(Played first, Position start) {
        return awaitsSecretWork(start)
                && (start.status().awaited().size() > 1 || hidesFrom(Optional.empty(), first.position()));
    }

    private boolean awaitsSecretWork(Position position) {
        return position.status().awaited().stream()
                .findFirst()
                .filter(seat -> promptsOf(seat, position).stream().allMatch(Prompt::secret))
                .isPresent();
    }

    private static boolean returnsToASeat(Position before, Position after) {
        List<Seat> next = after.status().awaited();
        return after.awaitsAnotherThan(before)
                && next.size() == 1
                && before.undoState().entries().map(UndoEntry::seat).anyMatch(next::contains);
    }

    private List<Prompt> promptsOf(Seat seat, Position position) {
        return referee.scene(position, Viewer.at(seat)).prompts();
    }
}
