package org.arkush.api;

import java.util.List;
import org.arkush.api.rules.Memory;
import org.arkush.api.rules.Ruling;

/** What a game or a house rule can use during a move: the terms, the rulings, the rules' memories and dice. */
public interface Table extends Terms {
    /** Returns the ruling's answer under the house rules in force. */
    <Q, A> A ask(Ruling<Q, A> ruling, Q about);

    /** Returns the value that a house rule's memory holds now. */
    <M> M recall(Memory<M> memory);

    /** Returns the seat that moves first. Every game has the option {@code first}, which decides this. */
    @Override
    Seat first();

    /** Returns the seats that have not resigned. */
    List<Seat> playing();

    /** Returns the next seat by number that is still playing. After the last seat comes the first. */
    default Seat after(Seat seat) {
        return playing().stream()
                .filter(other -> other.compareTo(seat) > 0)
                .findFirst()
                .orElse(playing().get(0));
    }

    /**
     * Returns a random stream for one purpose, such as {@code "deal"}. Each purpose, seat and move has a stream of its
     * own, so a player's own luck reveals nothing about another's.
     */
    Dice dice(String purpose);

    /**
     * Returns the same stream as {@link #dice(String)}, and declares who may see the results. {@code arkush check}
     * reports a leak if anybody else can.
     */
    Dice dice(String purpose, Audience seenBy);
}
