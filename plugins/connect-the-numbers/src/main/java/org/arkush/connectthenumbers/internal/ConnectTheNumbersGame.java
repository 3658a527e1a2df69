package org.arkush.connectthenumbers.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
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
import org.arkush.api.Turns;
import org.arkush.api.Viewer;
import org.arkush.api.options.HeadStart;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.connectthenumbers.ConnectTheNumbers;
import org.arkush.connectthenumbers.Connections;
import org.pf4j.Extension;

/** In turn, each draws one line from the last number reached to the next, and tries to touch nothing. */
@Extension
public final class ConnectTheNumbersGame implements Game<Connections, Connections> {
    static final String DRAW = "draw";
    static final Box SHEET = new Box(0, 0, 180, 180);

    private static final int MAX_POINTS = 300;

    /** The limits, in millimetres, on the length of a line and on a gap where the pen was lifted. */
    private static final int MAX_LENGTH = 2_000;

    private static final int MAX_GAP = 12;

    /**
     * Best-candidate sampling spreads the numbers evenly: each tries this many places for every number so far, and
     * takes the one farthest from the others.
     */
    private static final int CANDIDATES_PER_NUMBER = 30;

    @Override
    public GameInfo info() {
        return GameInfo.of(ConnectTheNumbers.ID, List.of(DRAW), ConnectTheNumbers.COUNT)
                .withSeats(2, 4)
                .withEachSeatsOwn(ConnectTheNumbers.FORGIVEN)
                .withCategory(GameCategory.DRAWING)
                .withAge(4)
                .withMinutes(5)
                .withNoReading()
                .withQuestionsIn(ConnectTheNumbers.class);
    }

    @Override
    public List<Text> explain(Terms terms) {
        return List.of(
                Text.of("connect-the-numbers.rules.play", countOf(terms)),
                Text.of("connect-the-numbers.rules.outcome"));
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        start.give(ConnectTheNumbers.FORGIVEN, start.bySize(2, 5, 10));
    }

    @Override
    public void publish(Facts<Connections, Connections> facts) {
        facts.ofEachSide(Fact.number("points", seen -> seen.view().pointsOf(seen.seat(), seen.terms())));
        facts.ofTheMatch(Fact.number("reached", seen -> seen.view().lines().size() + 1));
        facts.about(ConnectTheNumbers.COST).whose(Connections.Line::by).example("one-a-line", "standard > 0 ? 1 : 0");
        facts.about(ConnectTheNumbers.OUTCOME)
                .at(page -> page)
                .example("three-strikes", "standard || enemy_points >= 3");
    }

    @Override
    public Connections start(Table table) {
        Dice dice = table.dice("numbers", Audience.EVERYONE);
        int count = countOf(table);
        double diameter = count <= 13 ? 22 : 17;
        Box room = SHEET.roomFor(Box.sized(diameter + 16, diameter + 16));
        List<Point> centres = new ArrayList<>();
        while (centres.size() < count) {
            centres.add(Stream.generate(() -> room.anyPoint(dice))
                    .limit((long) CANDIDATES_PER_NUMBER * (1 + centres.size()))
                    .map(place -> Map.entry(
                            place,
                            centres.stream()
                                    .mapToDouble(place::distanceTo)
                                    .min()
                                    .orElse(0)))
                    .max(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey());
        }
        return new Connections(
                dice.shuffled(centres).stream()
                        .map(centre -> new Shape.Disc(centre, diameter, false))
                        .toList(),
                List.of(),
                Turns.start(table));
    }

    @Override
    public Step<Connections> play(Connections page, Seat seat, Move move, Table table) {
        List<Point> points = read(move.details(), page);
        List<Point> touches = new TouchDetector(page).along(points);
        int cost = table.ask(ConnectTheNumbers.COST, new Connections.Line(seat, points, touches, touches.size()));
        int reached = page.lines().size() + 2;
        List<Action> actions = new ArrayList<>(List.of(
                new Move(DRAW, Drawing.of(List.of(points)).path()),
                Event.of(ConnectTheNumbers.DRAWN, seat)
                        .with("number", reached)
                        .told(Audience.EVERYONE, Text.of("connect-the-numbers.drawn", seat, reached, touches.size()))));
        touches.forEach(
                place -> actions.add(Event.of(ConnectTheNumbers.TOUCHED, seat).with("at", place.toString())));
        return new Step<>(
                new Connections(
                        page.numbers(),
                        Immutables.plus(page.lines(), new Connections.Line(seat, points, touches, cost)),
                        page.turns().next()),
                actions);
    }

    @Override
    public Status status(Connections page, Table table) {
        return table.ask(ConnectTheNumbers.OUTCOME, page)
                .map(Status.class::cast)
                .orElseGet(() -> page.isComplete() ? Status.draw() : Status.awaiting(page.drawer()));
    }

    @Override
    public Connections view(Connections page, Viewer viewer, Terms terms) {
        return page;
    }

    @Override
    public Scene draw(Connections page, Terms terms) {
        return ConnectionsScene.of(page, terms);
    }

    private static int countOf(Terms terms) {
        int lines = terms.get(ConnectTheNumbers.COUNT) - 1;
        return 1 + lines + Math.floorMod(-lines, terms.seats().size());
    }

    private static List<Point> read(String typed, Connections page) {
        Drawing drawing = Drawing.read(typed);
        List<Point> points = drawing.points();
        int from = page.lines().size();
        if (points.size() > MAX_POINTS) {
            throw new Refusal("drawing.too-many-points", MAX_POINTS);
        } else if (!points.stream().allMatch(SHEET::contains)) {
            throw new Refusal("connect-the-numbers.off-the-sheet", SHEET.width(), SHEET.height());
        } else if (points.isEmpty() || !TouchDetector.isIn(page.numbers().get(from), points.get(0))) {
            throw new Refusal(
                    "connect-the-numbers.start-at",
                    from + 1,
                    page.numbers().get(from).centre().toString());
        } else if (!TouchDetector.isIn(page.numbers().get(from + 1), points.get(points.size() - 1))) {
            throw new Refusal(
                    "connect-the-numbers.end-at",
                    from + 2,
                    page.numbers().get(from + 1).centre().toString());
        } else if (IntStream.range(1, points.size())
                        .mapToDouble(point -> points.get(point - 1).distanceTo(points.get(point)))
                        .sum()
                > MAX_LENGTH) {
            throw new Refusal("connect-the-numbers.too-long", MAX_LENGTH);
        }
        return drawing.asOneLine(MAX_GAP).orElseThrow(() -> new Refusal("connect-the-numbers.jumps"));
    }
}
