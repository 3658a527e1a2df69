package org.arkush.foxhunt;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Piece;

/**
 * The state of a match, as house rules read it. A view is the same record without the foxes that the viewer may not
 * know of.
 *
 * @param quarry for each seat, the foxes that it is looking for
 * @param toHide the seats that have not hidden their foxes yet
 * @param hunter whose turn it is, once all foxes are hidden
 * @param viewer who is looking, if this is a view
 */
public record Hunt(Map<Seat, Piece> quarry, List<Seat> toHide, List<Scan> scans, Seat hunter, Optional<Seat> viewer) {
    @Internal
    public Hunt {}

    public List<Scan> scansOf(Seat seat) {
        return Immutables.only(scans, scan -> scan.by().equals(seat));
    }

    /** How many foxes a seat has still to find. */
    public int leftFor(Seat seat, Terms terms) {
        return terms.get(FoxHunt.FOXES, rivalOf(seat, terms))
                - Immutables.only(scansOf(seat), Scan::found).size();
    }

    /** The seat's opponent, or the seat itself when it plays alone. */
    @Internal
    public static Seat rivalOf(Seat seat, Terms terms) {
        return terms.seats().size() == 1 ? seat : seat.opponent();
    }

    @Internal
    public Hunt seenBy(Viewer looking) {
        Map<Seat, Piece> known = new HashMap<>(quarry);
        known.keySet().removeIf(seeker -> !looking.mayKnowSecretsOf(seeker.opponent()));
        return new Hunt(Map.copyOf(known), toHide, scans, hunter, looking.seat());
    }

    @Internal
    public Hunt hiding(Seat owner, Piece foxes) {
        Map<Seat, Piece> more = new HashMap<>(quarry);
        more.put(owner.opponent(), foxes);
        return new Hunt(Map.copyOf(more), Immutables.minus(toHide, owner), scans, hunter, viewer);
    }

    Hunt after(Scan scan) {
        return new Hunt(quarry, toHide, Immutables.plus(scans, scan), hunter, viewer);
    }

    Hunt withHunter(Seat next) {
        return new Hunt(quarry, toHide, scans, next, viewer);
    }
}
