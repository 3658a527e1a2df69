package org.arkush.core.people;

import org.arkush.api.Seat;
import org.arkush.api.Text;

/**
 * A change in who can play a seat, which the match's history shows to everybody.
 *
 * @param formerName empty if its holder gave none
 * @param afterMoves how many moves had been made by then
 */
public record Handover(Seat seat, Kind kind, String formerName, int afterMoves) {
    public enum Kind {
        TO_FRIEND("match.given-to-another"),
        TO_COMPUTER("match.given-to-computer"),
        /** The creator let its player back in, on a device that takes the place of their earlier ones. */
        RETURN("match.let-back-in"),
        /** One more device got a seat that has been returned. */
        EXTRA_DEVICE("match.extra-device");

        private final String messageKey;

        Kind(String messageKey) {
            this.messageKey = messageKey;
        }
    }

    public boolean toComputer() {
        return kind == Kind.TO_COMPUTER;
    }

    public Text inWords() {
        return Text.of(
                kind.messageKey,
                formerName.isEmpty() ? Text.of("seat.player", seat.number()) : Text.verbatim(formerName));
    }
}
