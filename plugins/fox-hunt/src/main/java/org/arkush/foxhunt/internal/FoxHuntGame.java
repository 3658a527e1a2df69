package org.arkush.foxhunt.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.Paper;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.GridMark;
import org.arkush.api.secret.HiddenCells;
import org.arkush.api.secret.HiddenCellsGame;
import org.arkush.api.secret.Probe;
import org.arkush.api.secret.SecretMatch;
import org.arkush.api.secret.Seeker;
import org.arkush.foxhunt.FoxHunt;
import org.arkush.foxhunt.Hunt;
import org.arkush.foxhunt.Scan;
import org.pf4j.Extension;

/** Each hides foxes, and both look for the other's by bearings. */
@Extension
public final class FoxHuntGame extends HiddenCellsGame<Scan> {
    private static final Paper FIELD = Paper.cells(10, 10).named("hunt", Text.of("fox-hunt.name"));
    private static final List<ListedMove> SCANS = FIELD.everywhere("scan");

    @Override
    public GameInfo info() {
        return GameInfo.of(FoxHunt.ID, List.of("scan", "hide"), FoxHunt.FOXES, FoxHunt.DIAGONALS)
                .alsoAlone()
                .withEachSeatsOwn(FoxHunt.FOXES)
                .withCategory(GameCategory.SEEKING)
                .withAge(8)
                .withMinutes(10)
                .withQuestionsIn(FoxHunt.class);
    }

    @Override
    public List<Text> explain(Terms terms) {
        boolean alone = terms.seats().size() == 1;
        List<Text> lines = new ArrayList<>(List.of(
                say(
                        "rules.hiding" + (alone ? ".alone" : ""),
                        alone ? terms.get(FoxHunt.FOXES, Seat.ONE) : terms.get(FoxHunt.FOXES)),
                say("rules.bearing", terms.get(FoxHunt.DIAGONALS).toString()),
                say("rules.outcome" + (alone ? ".alone" : "")).assuming(FoxHunt.OUTCOME)));
        terms.seats().stream()
                .filter(seat -> terms.get(FoxHunt.EXTRA_SCANS, seat) > 0)
                .forEach(seat -> lines.add(say("rules.extra", seat, terms.get(FoxHunt.EXTRA_SCANS, seat))));
        return lines;
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        // With more than this, a few foxes would all be found in the first turn.
        int most = terms.get(FoxHunt.FOXES) * 3 / 2;
        start.give(FoxHunt.EXTRA_SCANS, Math.min(most, start.bySize(3, 7, 12)));
    }

    @Override
    public void publish(Facts<SecretMatch<Piece, Scan>, SecretMatch<Piece, Scan>> facts) {
        facts.ofEachSide(Fact.number("scans", seen -> seekerIn(seen).probes().size()));
        facts.ofEachSide(Fact.number("left", seen -> left(seekerIn(seen))));
        facts.about(FoxHunt.COUNT).whose(Scan::by).between(0, 20).example("faint", "standard > 2 ? 2 : standard");
        facts.about(FoxHunt.EARNS_ANOTHER)
                .whose(Scan::by)
                .knowing(Fact.flag("found", Scan::found))
                .knowing(Fact.number("bearing", Scan::count))
                .example("on-the-trail", "found");
        facts.about(FoxHunt.OUTCOME).at(hunt -> hunt).example("half", "standard || left <= 4");
    }

    @Override
    public Option<Integer> headStart() {
        return FoxHunt.EXTRA_SCANS;
    }

    @Override
    protected Paper paper(Terms terms) {
        return FIELD;
    }

    @Override
    protected HiddenCells secret(Seat owner, Terms terms) {
        return HiddenCells.of("hide", FoxHunt.GRID, terms.get(FoxHunt.FOXES, owner))
                .named("foxes")
                .drawnAs(ScanMarks.FOX, say("fox"));
    }

    @Override
    protected List<ListedMove> moves(Seeker<Scan> hunter) {
        return hunter.untried(SCANS);
    }

    @Override
    protected Scan answer(Piece foxes, ListedMove move, Seeker<Scan> hunter) {
        Scan aimed = new Scan(hunter.seat(), move.cell(), 0, false);
        int count = 0;
        for (Cell fox : foxes.cells()) {
            count += aimed.covers(fox, hunter.terms()) ? 1 : 0;
        }
        return new Scan(aimed.by(), aimed.cell(), count, count > 0 && foxes.contains(aimed.cell()));
    }

    @Override
    protected boolean finds(Probe<Scan> probe) {
        return probe.answer().found();
    }

    @Override
    protected int difference(Scan one, Scan other) {
        return Math.abs(one.count() - other.count()) + (one.found() == other.found() ? 0 : 3);
    }

    @Override
    protected Scan told(Probe<Scan> truth, Table table) {
        Scan scan = truth.answer();
        return new Scan(scan.by(), scan.cell(), table.ask(FoxHunt.COUNT, scan), scan.found());
    }

    @Override
    protected boolean earnsAnother(Probe<Scan> probe, Table table) {
        return table.ask(FoxHunt.EARNS_ANOTHER, probe.answer());
    }

    @Override
    protected Optional<Status.Over> outcome(SecretMatch<Piece, Scan> match, Table table) {
        return table.ask(FoxHunt.OUTCOME, (Hunt) match);
    }

    @Override
    protected List<Event> report(Probe<Scan> probe, Seeker<Scan> hunter) {
        String cell = FoxHunt.GRID.name(probe.cell());
        int count = probe.answer().count();
        Event bearing = Event.of(FoxHunt.BEARING, probe.by())
                .with("cell", cell)
                .with("count", count)
                .told(Audience.EVERYONE, say("bearing", probe.by(), cell, count));
        Event found = Event.of(FoxHunt.FOUND, probe.by())
                .with("cell", cell)
                .told(Audience.EVERYONE, say("found", left(hunter)));
        return finds(probe) ? List.of(bearing, found) : List.of(bearing);
    }

    @Override
    protected List<GridMark> marks(Seeker<Scan> hunter, Optional<Piece> foxes) {
        return ScanMarks.of(hunter.answers(), hunter.terms());
    }

    @Override
    protected Hunt published(SecretMatch<Piece, Scan> match) {
        return new Hunt(match);
    }

    private static Seeker<Scan> seekerIn(Facts.Seen<SecretMatch<Piece, Scan>> seen) {
        return seen.view().seeker(seen.seat(), seen.terms());
    }
}
