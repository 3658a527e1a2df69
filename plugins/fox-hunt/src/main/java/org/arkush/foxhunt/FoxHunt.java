package org.arkush.foxhunt;

import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.EventKind;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Ruling;
import org.arkush.api.secret.SecretGames;

/** The options of the fox hunt, the questions that it asks its rulebook, its events and its actions. */
public final class FoxHunt {
    public static final String ID = "fox-hunt";
    public static final Grid GRID = Grid.latin(10, 10);

    /** How many foxes a seat hides. */
    public static final Option<Integer> FOXES = Option.range("foxes", 1, 20).orElse(8);

    public static final Option<Boolean> DIAGONALS = Option.flag("diagonals").orElse(true);

    /** How many more scans a seat's first turn has. */
    public static final Option<Integer> EXTRA_SCANS =
            Option.range("extra-scans", 0, 30).orElse(0);

    /** A seat has hidden its foxes. */
    @EventKind("seat")
    public static final String HIDDEN = "hidden";

    /** A seat has scanned a cell, and so many foxes are in line with it. */
    @EventKind({"seat", "cell", "count"})
    public static final String BEARING = "bearing";

    /** The cell that a seat has scanned has a fox. */
    @EventKind({"seat", "cell"})
    public static final String FOUND = "found";

    /** The cue at the start of a seat's turn. */
    @EventKind("seat")
    public static final String TURN_STARTS = "fox-hunt.turn-starts";

    /** The cue at the end of a seat's turn, unless the match ends with it. */
    @EventKind("seat")
    public static final String TURN_ENDS = "fox-hunt.turn-ends";

    /** What number is this scan, given with the true one, answered? Its subject is the hunter. */
    public static final Ruling<Scan, Integer> COUNT =
            Ruling.of("fox-hunt.question.count", Scan::by, (scan, table) -> scan.count());

    /** Does this scan earn another? Its subject is the hunter. */
    public static final Ruling<Scan, Boolean> EARNS_ANOTHER =
            Ruling.of("fox-hunt.question.earns-another", Scan::by, (scan, table) -> false);

    /** Is the match over, and who has won? It is asked once all have hidden their foxes. By default a round is played out. */
    public static final Ruling<Hunt, Optional<Status.Over>> OUTCOME =
            Ruling.of("fox-hunt.question.outcome", SecretGames::standardOutcome);

    private FoxHunt() {}

    /** Scans for a seat, in turn or not, and leaves the turn as it is. */
    public static Action scan(Seat seat, Cell cell) {
        return SecretGames.make(seat, new Move("scan", GRID.name(cell)));
    }

    /** Scans as the seat to move does, which ends its turn unless the scan earns another. */
    public static Action takeScan(Seat seat, Cell cell) {
        return SecretGames.takeMove(seat, new Move("scan", GRID.name(cell)));
    }

    /** Ends this seat's turn. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat seat) {
        return SecretGames.endTurn(seat);
    }
}
