package org.arkush.engine.referee;

import java.util.List;
import java.util.Locale;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;

/**
 * What one seat has asked of all the others. Play stands still until they have answered.
 *
 * @param warned the seats to be told that the asker has seen a secret by what would be undone
 * @param interrupted how the match goes on if one of them denies it
 * @param ifAllowed what it comes to if they all allow it
 */
public record Request(Kind kind, Seat asker, List<Seat> warned, Status interrupted, Position ifAllowed) {
    public static final Move ALLOW = Move.of("allow");
    public static final Move DENY = Move.of("deny");

    /** What may be asked for. */
    public enum Kind {
        TAKEBACK("taken-back"),
        ABANDON("abandoned");

        private final String outcome;
        private final String verb = name().toLowerCase(Locale.ROOT);

        Kind(String outcome) {
            this.outcome = outcome;
        }

        public String verb() {
            return verb;
        }
    }

    Event asked() {
        return told(kind.verb + "-asked");
    }

    Event granted() {
        return told(kind.outcome);
    }

    Text statusLine() {
        return Text.of("request." + kind.verb + ".status");
    }

    List<Prompt> answersOf(Viewer viewer) {
        Text question = Text.of("request." + kind.verb + ".question", asker);
        Text instruction = warned.stream().anyMatch(viewer::sitsAt) ? withWarning(question) : question;
        return List.of(answer(ALLOW, instruction), answer(DENY, instruction));
    }

    private Prompt answer(Move answer, Text instruction) {
        Text label = Text.of("request." + kind.verb + "." + answer.verb());
        return new Prompt(answer.verb(), label, instruction, new Input.None(), false, dice -> "");
    }

    /** The warning is only told and never stored, so that a later release may judge it better. */
    private Event told(String eventKind) {
        Text plain = Text.of("event." + eventKind, asker);
        Event event = Event.of(eventKind, asker);
        return (warned.isEmpty() ? event : event.told(Audience.only(warned.toArray(Seat[]::new)), withWarning(plain)))
                .told(Audience.EVERYONE, plain);
    }

    private Text withWarning(Text sentence) {
        return Text.of("request.secret-seen", sentence, asker);
    }
}
