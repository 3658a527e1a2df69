package org.arkush.engine.referee;

import java.util.List;
import java.util.Locale;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;

/**
 * One seat's request to take a move back or call the match off. Play pauses until the others have answered it, or it is
 * withdrawn.
 *
 * @param sawASecret whether the moves to be undone have shown the asker a secret
 * @param keepsOthersMoves whether the others move at the same time as the asker, and would lose no move
 * @param interrupted the status to return to if a seat denies the request
 * @param ifAllowed the position to go to if all the seats allow it
 */
public record Request(
        Kind kind, Seat asker, boolean sawASecret, boolean keepsOthersMoves, Status interrupted, Position ifAllowed) {
    public static final Move ALLOW = Move.of("allow");
    public static final Move DENY = Move.of("deny");
    public static final Move WITHDRAW = Move.of("withdraw");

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
        String asked = kind.verb + "-asked";
        return Event.of(asked, asker).told(Audience.EVERYONE, Text.of("event." + asked, asker));
    }

    /** The warning is only told and never stored, so that a later release may judge it better. */
    Event granted() {
        return Event.of(kind.outcome, asker).told(Audience.EVERYONE, warning(Text.of("event." + kind.outcome, asker)));
    }

    /** A resignation changes what the others were asked about, so it ends the request. */
    Event lapsed(Seat resigned) {
        return Event.of("request-lapsed", asker)
                .told(Audience.EVERYONE, Text.of("event.request-lapsed", asker, resigned));
    }

    Text statusLine() {
        return Text.of("request." + kind.verb + ".status");
    }

    List<Prompt> answers() {
        String question = keepsOthersMoves ? ".question-own" : ".question";
        Text instruction = warning(Text.of("request." + kind.verb + question, asker));
        return List.of(answer(ALLOW, instruction), answer(DENY, instruction));
    }

    private Prompt answer(Move answer, Text instruction) {
        Text label = Text.of("request." + kind.verb + "." + answer.verb());
        return new Prompt(answer.verb(), label, instruction, new Input.None(), false, dice -> "", List.of(), false);
    }

    private Text warning(Text sentence) {
        return sawASecret ? Text.of("request.secret-seen", sentence, asker) : sentence;
    }
}
