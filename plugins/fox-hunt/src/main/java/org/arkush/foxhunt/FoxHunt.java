package org.arkush.foxhunt;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Ruling;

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
            Ruling.of("fox-hunt.question.outcome", FoxHunt::standardOutcome);

    private FoxHunt() {}

    /** Scans for a seat, in turn or not, and leaves the turn as it is. */
    public static Action scan(Seat seat, Cell cell) {
        return new Action.Change<>(Hunt.class, (hunt, table) -> {
            String name = GRID.name(cell);
            if (!hunt.toHide().isEmpty()) {
                throw new Refusal("fox-hunt.hide-first");
            } else if (hunt.scansOf(seat).stream()
                    .anyMatch(earlier -> earlier.cell().equals(cell))) {
                throw new Refusal("fox-hunt.scanned", name);
            }
            Piece foxes = requireNonNull(hunt.quarry().get(seat));
            Scan aimed = new Scan(seat, cell, 0, foxes.contains(cell));
            int truth = Immutables.only(foxes.cells(), fox -> aimed.covers(fox, table))
                    .size();
            int count = table.ask(COUNT, new Scan(seat, cell, truth, aimed.found()));
            Hunt next = hunt.after(new Scan(seat, cell, count, aimed.found()));
            Event bearing = Event.of(BEARING, seat)
                    .with("cell", name)
                    .with("count", count)
                    .told(Audience.EVERYONE, Text.of("fox-hunt.bearing", seat, name, count));
            Event found = Event.of(FOUND, seat)
                    .with("cell", name)
                    .told(Audience.EVERYONE, Text.of("fox-hunt.found", next.leftFor(seat, table)));
            return aimed.found() ? Step.to(next, bearing, found) : Step.to(next, bearing);
        });
    }

    /** Scans as the seat to move does, which ends its turn unless the scan earns another. */
    public static Action takeScan(Seat seat, Cell cell) {
        return new Action.Change<>(
                Hunt.class,
                (hunt, table) -> Step.to(hunt, scan(seat, cell), new Action.Change<>(Hunt.class, (after, now) -> {
                    boolean goesOn = after.leftFor(seat, now) > 0
                            && (after.scansOf(seat).size() <= now.get(EXTRA_SCANS, seat)
                                    || now.ask(
                                            EARNS_ANOTHER,
                                            after.scans().get(hunt.scans().size())));
                    return goesOn ? Step.to(after) : Step.to(after, endTurn(seat));
                })));
    }

    /** Ends this seat's turn. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat seat) {
        return new Action.Change<>(Hunt.class, (hunt, table) -> {
            if (!hunt.toHide().isEmpty() || !hunt.hunter().equals(seat)) {
                return Step.to(hunt);
            }
            Hunt next = hunt.withHunter(Hunt.rivalOf(seat, table));
            return table.ask(OUTCOME, next).isPresent()
                    ? Step.to(next)
                    : Step.to(next, Event.cue(TURN_ENDS, seat), Event.cue(TURN_STARTS, next.hunter()));
        });
    }

    private static Optional<Status.Over> standardOutcome(Hunt hunt, Table table) {
        List<Seat> done = Immutables.only(table.seats(), seat -> hunt.leftFor(seat, table) == 0);
        if (done.isEmpty() || (!hunt.hunter().equals(table.first()) && !done.contains(hunt.hunter()))) {
            return Optional.empty();
        } else if (table.seats().size() == 1) {
            return Optional.of(Status.finishedIn(hunt.scans().size()));
        }
        return Optional.of(done.size() == 1 ? new Status.Over(done) : Status.draw());
    }
}
