package org.arkush.api;

import java.util.List;
import org.arkush.api.rules.Memory;
import org.arkush.api.rules.Ruling;

/** What the referee has at hand during a move: the terms, the rulings, the rules' memories and the dice. */
public interface Table extends Terms {
    /** The answer under the house rules in force. */
    <Q, A> A ask(Ruling<Q, A> ruling, Q about);

    <M> M recall(Memory<M> memory);

    /** The seat that begins, by the option {@code first} that every game has. */
    Seat first();

    /** The seats that have not resigned. */
    List<Seat> playing();

    /** The next seat by number that is still playing, going round from the last to the first. */
    default Seat after(Seat seat) {
        return playing().stream()
                .filter(other -> other.compareTo(seat) > 0)
                .findFirst()
                .orElse(playing().get(0));
    }

    /**
     * A random stream for this purpose, this mover and this move alone, so that what one player learns of their own
     * luck betrays nothing of another's.
     */
    Dice dice(String purpose);

    /** The same stream, with a word on who may see what comes of it. The checks hold the match to that. */
    default Dice dice(String purpose, Audience seenBy) {
        return dice(purpose);
    }
}
