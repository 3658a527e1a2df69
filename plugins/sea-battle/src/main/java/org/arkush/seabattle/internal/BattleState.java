package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;
import org.arkush.seabattle.Battle;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.Sea;
import org.arkush.seabattle.Ship;
import org.arkush.seabattle.Shot;

/** The state of a battle. */
public record BattleState(Sea one, Sea two, Optional<Seat> shooter, int shotsLeft, Optional<Seat> lastFiredAt)
        implements Battle {
    private static final Sea EMPTY = new Sea(List.of(), List.of(), List.of(), 0, 0);
    static final BattleState START = new BattleState(EMPTY, EMPTY, Optional.empty(), 0, Optional.empty());

    @Override
    public Sea sea(Seat owner) {
        return owner.equals(Seat.ONE) ? one : two;
    }

    public BattleState with(Seat owner, Sea sea) {
        boolean first = owner.equals(Seat.ONE);
        return new BattleState(first ? sea : one, first ? two : sea, shooter, shotsLeft, lastFiredAt);
    }

    boolean hasPlaced(Seat owner) {
        return !sea(owner).ships().isEmpty();
    }

    public BattleState withTurn(Seat seat, int shots) {
        return new BattleState(one, two, Optional.of(seat), shots, lastFiredAt);
    }

    /** Whether the fight has got past the start of its first turn. */
    boolean hasSeenAMove() {
        return lastFiredAt.isPresent() || turnsOf(Seat.ONE) + turnsOf(Seat.TWO) > 1;
    }

    /** How many turns this seat has begun. */
    int turnsOf(Seat seat) {
        return sea(seat.opponent()).volleys();
    }

    BattleState startingVolleyOf(Seat seat) {
        return with(seat.opponent(), sea(seat.opponent()).startingVolley());
    }

    BattleState after(Shot shot) {
        Seat enemy = shot.shooter().opponent();
        Sea sea = sea(enemy);
        Sea damaged = shot.struck()
                .map(ship -> sea.replacing(sea.shipAt(shot.cell()).orElseThrow(), ship))
                .orElse(sea);
        return new BattleState(one, two, shooter, shotsLeft, Optional.of(enemy))
                .with(enemy, damaged.shotAt(shot.cell()));
    }

    BattleView.Chart chart(Seat owner, Viewer viewer) {
        Sea sea = sea(owner);
        List<Piece> ships = new ArrayList<>();
        if (viewer.mayKnowSecretsOf(owner)) {
            sea.ships().forEach(ship -> ships.add(ship.place()));
        }
        List<Note> told = new ArrayList<>(sea.notes());
        boolean someAreSecret = told.removeIf(note -> !viewer.mayKnow(note.audience()));
        List<MarkedPiece> ownShips = new ArrayList<>();
        for (Ship ship : sea.ships()) {
            if (!ship.kind().isEmpty() && (ships.contains(ship.place()) || isToldSunk(ship, told))) {
                ownShips.add(ship.plan());
            }
        }
        // Sort, so that the view does not reveal the order in which the ships were placed.
        ownShips.sort(Comparator.comparing(ship -> ship.place().cells().get(0)));
        return new BattleView.Chart(
                owner,
                hasPlaced(owner),
                List.copyOf(ships),
                sea.shots(),
                someAreSecret ? List.copyOf(told) : sea.notes(),
                List.copyOf(ownShips));
    }

    private static boolean isToldSunk(Ship ship, List<Note> told) {
        return told.stream().anyMatch(note -> note.wreck().equals(Optional.of(ship.place())));
    }
}
