package org.arkush.api;

import java.util.Optional;

/**
 * Somebody who looks at a match.
 *
 * @param seat empty for a spectator, and for a screen that several players share
 * @param afterTheEnd whether the match is over, so that nothing is secret any more
 */
public record Viewer(Optional<Seat> seat, boolean afterTheEnd) {
    @Internal
    public Viewer {}

    public static final Viewer SPECTATOR = new Viewer(Optional.empty(), false);

    /** Returns the player in this seat, as a viewer of a match that is not over. */
    public static Viewer at(Seat seat) {
        return new Viewer(Optional.of(seat), false);
    }

    public boolean sitsAt(Seat other) {
        return seat.filter(other::equals).isPresent();
    }

    /** Returns true if the audience includes this viewer, or the match is over. */
    public boolean mayKnow(Audience audience) {
        return afterTheEnd
                || audience.open()
                || seat.filter(audience.seats()::contains).isPresent();
    }

    /** Returns true if this viewer sits in the owner's seat, or the match is over. */
    public boolean mayKnowSecretsOf(Seat owner) {
        return afterTheEnd || sitsAt(owner);
    }
}
