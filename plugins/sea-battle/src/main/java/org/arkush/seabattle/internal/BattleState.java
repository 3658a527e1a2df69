package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Table;
import org.arkush.api.TurnBased;
import org.arkush.api.Turns;
import org.arkush.api.Viewer;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;
import org.arkush.seabattle.Battle;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.Sea;
import org.arkush.seabattle.Ship;
import org.arkush.seabattle.Shot;

/**
 * The state of a battle.
 *
 * @param seas in the seats' order
 * @param shotsLeft none until the battle has begun
 * @param severalShots whether this turn has had several shots to fire
 * @param lastTargets the owners of the seas that the last shot fell on
 */
public record BattleState(List<Sea> seas, Turns turns, int shotsLeft, boolean severalShots, List<Seat> lastTargets)
        implements Battle, TurnBased<BattleState> {
    private static final Sea EMPTY = new Sea(List.of(), List.of(), List.of(), List.of(), 0);

    static BattleState start(Table table) {
        return new BattleState(
                Collections.nCopies(table.seats().size(), EMPTY), Turns.start(table), 0, false, List.of());
    }

    @Override
    public Sea sea(Seat owner) {
        return seas.get(owner.number() - 1);
    }

    @Override
    public Optional<Seat> shooter() {
        return shotsLeft > 0 ? Optional.of(turns.mover()) : Optional.empty();
    }

    @Override
    public List<Seat> stillIn() {
        return turns.stillIn();
    }

    @Override
    public BattleState withTurns(UnaryOperator<Turns> change) {
        return new BattleState(seas, change.apply(turns), shotsLeft, severalShots, lastTargets);
    }

    public BattleState with(Seat owner, Sea sea) {
        Sea[] changed = seas.toArray(new Sea[0]);
        changed[owner.number() - 1] = sea;
        return new BattleState(List.of(changed), turns, shotsLeft, severalShots, lastTargets);
    }

    public BattleState withShotsLeft(int shots) {
        return new BattleState(seas, turns, shots, severalShots || shots > 1, lastTargets);
    }

    boolean hasPlaced(Seat owner) {
        return !sea(owner).ships().isEmpty();
    }

    List<Seat> yetToPlace() {
        return Immutables.only(stillIn(), seat -> !hasPlaced(seat));
    }

    /** Whether the fight has got past the start of its first turn. */
    boolean hasSeenAMove() {
        return !lastTargets.isEmpty()
                || stillIn().stream().mapToInt(this::turnsOf).sum() > 1;
    }

    /** How many turns this seat has begun. */
    int turnsOf(Seat seat) {
        return hasBegun() ? turns.takenBy(seat) : 0;
    }

    BattleState startingTurn(Turns turn, int shots) {
        BattleState started = new BattleState(seas, turn, shots, shots > 1, lastTargets);
        for (Seat enemy : enemiesOf(turn.mover())) {
            started = started.with(enemy, sea(enemy).startingVolley());
        }
        return started;
    }

    /** The battle once the shots of one call have landed. */
    BattleState after(List<Shot> call) {
        BattleState after = new BattleState(
                seas,
                turns,
                shotsLeft,
                severalShots,
                call.stream().map(Shot::owner).toList());
        for (Shot shot : call) {
            Sea sea = sea(shot.owner());
            Sea damaged = shot.struck()
                    .map(ship -> sea.replacing(sea.shipAt(shot.cell()).orElseThrow(), ship))
                    .orElse(sea);
            after = after.with(shot.owner(), damaged.shotAt(shot.cell(), shot.shooter()));
        }
        return after;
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
                List.copyOf(ownShips),
                sea.shooters(),
                viewer.seat(),
                viewer.seat().map(seat -> sea(seat).ships()).orElse(List.of()));
    }

    private static boolean isToldSunk(Ship ship, List<Note> told) {
        return told.stream().anyMatch(note -> note.wreck().equals(Optional.of(ship.place())));
    }
}
