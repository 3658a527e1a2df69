package org.arkush.core.live;

import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Seat;

/** A ready-made phrase that one player sends to the others. Children play here, so nobody can send words of their own. */
public record Remark(Seat seat, Saying saying) {
    /** All that can be said. The page has the words and the picture for each. */
    public enum Saying {
        HELLO,
        PRAISE,
        OOPS,
        THINKING,
        NUDGE,
        THANKS,
        HANDSHAKE,
        BYE;

        static Optional<Saying> named(String name) {
            return Stream.of(values())
                    .filter(saying -> saying.name().equals(name))
                    .findFirst();
        }
    }
}
