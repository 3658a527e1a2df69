package org.arkush.foxhunt.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.options.HeadStart;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.arkush.foxhunt.FoxHunt;
import org.arkush.foxhunt.Hunt;
import org.arkush.foxhunt.Scan;
import org.pf4j.Extension;

/** Each hides foxes, and both look for the other's by bearings. For one who plays alone, the dice hide them. */
@Extension
public final class FoxHuntGame implements Game<Hunt, Hunt> {
    static final String SCAN = "scan";
    static final String HIDE = "hide";

    @Override
    public GameInfo info() {
        return GameInfo.of(FoxHunt.ID, List.of(SCAN, HIDE), FoxHunt.FOXES, FoxHunt.DIAGONALS)
                .alsoAlone()
                .withEachSeatsOwn(FoxHunt.FOXES, FoxHunt.EXTRA_SCANS)
                .withCategory(GameCategory.SEEKING)
                .withAge(8)
                .withMinutes(10)
                .withQuestionsIn(FoxHunt.class);
    }

    @Override
    public List<Text> explain(Terms terms) {
        boolean alone = terms.seats().size() == 1;
        List<Text> lines = new ArrayList<>(List.of(
                Text.of(
                        "fox-hunt.rules.hiding" + (alone ? ".alone" : ""),
                        alone ? terms.get(FoxHunt.FOXES, Seat.ONE) : terms.get(FoxHunt.FOXES)),
                Text.of("fox-hunt.rules.bearing", terms.get(FoxHunt.DIAGONALS).toString()),
                Text.of("fox-hunt.rules.outcome" + (alone ? ".alone" : ""))));
        terms.seats().stream()
                .filter(seat -> terms.get(FoxHunt.EXTRA_SCANS, seat) > 0)
                .forEach(
                        seat -> lines.add(Text.of("fox-hunt.rules.extra", seat, terms.get(FoxHunt.EXTRA_SCANS, seat))));
        return lines;
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        // With more than this, a few foxes would all be found in the first turn.
        int most = terms.get(FoxHunt.FOXES) * 3 / 2;
        start.give(FoxHunt.EXTRA_SCANS, Math.min(most, start.bySize(3, 7, 12)));
    }

    @Override
    public void publish(Facts<Hunt, Hunt> facts) {
        facts.ofEachSide(
                Fact.number("scans", seen -> seen.view().scansOf(seen.seat()).size()));
        facts.ofEachSide(Fact.number("left", seen -> seen.view().leftFor(seen.seat(), seen.terms())));
        facts.about(FoxHunt.COUNT).whose(Scan::by).between(0, 20).example("faint", "standard > 2 ? 2 : standard");
        facts.about(FoxHunt.EARNS_ANOTHER)
                .whose(Scan::by)
                .knowing(Fact.flag("found", Scan::found))
                .knowing(Fact.number("bearing", Scan::count))
                .example("on-the-trail", "found");
        facts.about(FoxHunt.OUTCOME).at(hunt -> hunt).example("half", "standard || left <= 4");
    }

    @Override
    public Hunt start(Table table) {
        return table.seats().size() == 1
                ? new Hunt(
                        Map.of(Seat.ONE, anyFoxes(Seat.ONE, table, Audience.only())),
                        List.of(),
                        List.of(),
                        Seat.ONE,
                        Optional.empty())
                : new Hunt(Map.of(), table.seats(), List.of(), table.first(), Optional.empty());
    }

    @Override
    public List<Action> opening(Hunt hunt, Table table) {
        return hunt.toHide().isEmpty() ? List.of(Event.cue(FoxHunt.TURN_STARTS, hunt.hunter())) : List.of();
    }

    @Override
    public Step<Hunt> play(Hunt hunt, Seat seat, Move move, Table table) {
        if (move.verb().equals(SCAN)) {
            Cell cell = FoxHunt.GRID.readCell(move.details());
            return Step.to(hunt, new Move(SCAN, FoxHunt.GRID.name(cell)), FoxHunt.takeScan(seat, cell));
        } else if (!hunt.toHide().contains(seat)) {
            throw new Refusal("fox-hunt.hidden-already");
        }
        Piece foxes = move.says("random")
                ? anyFoxes(seat, table, Audience.only(seat))
                : read(move, table.get(FoxHunt.FOXES, seat));
        Hunt next = hunt.hiding(seat, foxes);
        return new Step<>(
                next,
                Immutables.joined(
                        List.of(
                                new Move(
                                        HIDE,
                                        foxes.cells().stream()
                                                .map(FoxHunt.GRID::name)
                                                .collect(joining(" "))),
                                Event.of(FoxHunt.HIDDEN, seat)
                                        .told(Audience.EVERYONE, Text.of("fox-hunt.has-hidden", seat))),
                        opening(next, table)));
    }

    @Override
    public Status status(Hunt hunt, Table table) {
        return hunt.toHide().isEmpty()
                ? table.ask(FoxHunt.OUTCOME, hunt)
                        .map(Status.class::cast)
                        .orElseGet(() -> Status.awaiting(hunt.hunter()))
                : new Status.Awaiting(hunt.toHide());
    }

    @Override
    public Hunt view(Hunt hunt, Viewer viewer, Terms terms) {
        return hunt.seenBy(viewer);
    }

    @Override
    public Scene draw(Hunt hunt, Terms terms) {
        return HuntScene.of(hunt, terms);
    }

    private static Piece read(Move move, int foxes) {
        List<Cell> cells = FoxHunt.GRID.readCells(move.details());
        if (cells.size() != foxes) {
            throw new Refusal("fox-hunt.count", foxes, cells.size());
        } else if (Set.copyOf(cells).size() < foxes) {
            throw new Refusal("fox-hunt.same-cell");
        }
        return new Piece(cells);
    }

    private static Piece anyFoxes(Seat owner, Table table, Audience seenBy) {
        return new Piece(
                table.dice("foxes", seenBy).shuffled(FoxHunt.GRID.cells()).subList(0, table.get(FoxHunt.FOXES, owner)));
    }
}
