package org.arkush.seabattle;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;
import org.arkush.seabattle.internal.fleet.Fleet;

/**
 * All that one viewer may know of a battle.
 *
 * @param stillIn the seats that have neither resigned nor lost their fleets while the others play on
 * @param severalShots whether this turn has had several shots to fire
 * @param lastTargets the owners of the seas that the last shot fell on
 */
public record BattleView(
        Viewer viewer,
        List<Chart> charts,
        Optional<Seat> shooter,
        int shotsLeft,
        List<Seat> stillIn,
        @Internal boolean severalShots,
        @Internal List<Seat> lastTargets,
        @Internal List<Integer> turns) {
    @Internal
    public BattleView {}

    /**
     * One sea, as far as the viewer knows it.
     *
     * @param ships empty unless the viewer may see the fleet
     * @param notes only those that the viewer was told
     * @param ownShips those of the ships and wrecks in sight that have a kind
     * @param shooters who fired each of the shots
     * @param viewer the viewer's seat, if it has one
     * @param viewersShips the viewer's own fleet, in its own sea. An onlooker has none
     */
    public record Chart(
            Seat owner,
            boolean placed,
            List<Piece> ships,
            List<Cell> shots,
            List<Note> notes,
            @Internal List<MarkedPiece> ownShips,
            @Internal List<Seat> shooters,
            @Internal Optional<Seat> viewer,
            List<Ship> viewersShips) {
        @Internal
        public Chart {}

        /** A chart with only what hints are worked out from. */
        @Internal
        public Chart(Seat owner, List<Cell> shots, List<Note> notes, List<MarkedPiece> ownWrecks) {
            this(owner, true, List.of(), shots, notes, ownWrecks, List.of(), Optional.empty(), List.of());
        }

        @Internal
        public Chart withoutViewersShips() {
            return new Chart(owner, placed, ships, shots, notes, ownShips, shooters, viewer, List.of());
        }

        /** The cells that one seat has fired at, in order. */
        @Internal
        public List<Cell> shotsBy(Seat shooter) {
            return IntStream.range(0, shots.size())
                    .filter(index -> shooters.get(index).equals(shooter))
                    .mapToObj(shots::get)
                    .toList();
        }

        /** A ship or a wreck in sight, with its kind and vital cells. */
        @Internal
        public MarkedPiece identify(Piece ship) {
            return ownShips.stream()
                    .filter(own -> own.place().equals(ship))
                    .findFirst()
                    .orElseGet(() -> MarkedPiece.plain(ship));
        }

        public List<Piece> wrecks() {
            List<Piece> wrecks = new ArrayList<>();
            for (Note note : notes) {
                if (note.wreck().isPresent() && !wrecks.contains(note.wreck().get())) {
                    wrecks.add(note.wreck().get());
                }
            }
            return wrecks;
        }

        /** The cells that have been fired at, and of which no clue says outright what they hold. */
        public List<Cell> doubtfulShots() {
            Set<Cell> doubtful = new LinkedHashSet<>(shots);
            notes.stream()
                    .flatMap(note -> note.clues().stream())
                    .filter(clue -> !clue.vitalOnly()
                            && (clue.most() == 0 || clue.least() == clue.cells().size()))
                    .forEach(clue -> clue.cells().forEach(doubtful::remove));
            return List.copyOf(doubtful);
        }

        /** The sizes of the ships that are not known to be sunk, largest first. */
        public List<Integer> sizesLeft(Terms terms) {
            List<Integer> left = new ArrayList<>(Fleet.of(owner, terms).sizes());
            wrecks().forEach(wreck -> left.remove(Integer.valueOf(wreck.size())));
            return left;
        }
    }

    public Chart chartOf(Seat owner) {
        return charts.get(owner.number() - 1);
    }

    /** The seas that this seat's shots fall on. */
    public List<Chart> targetsOf(Seat seat) {
        return Immutables.minus(stillIn, seat).stream().map(this::chartOf).toList();
    }

    /** The owner of the sea that the last shot fell on, or of the first such sea. */
    public Optional<Seat> lastFiredAt() {
        return lastTargets.stream().findFirst();
    }

    /** How many turns this seat has begun. */
    @Internal
    public int turnsOf(Seat shooter) {
        return turns.get(shooter.number() - 1);
    }
}
