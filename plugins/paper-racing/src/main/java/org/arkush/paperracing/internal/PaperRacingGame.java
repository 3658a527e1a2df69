package org.arkush.paperracing.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGame;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Tally;
import org.arkush.paperracing.PaperRacing;
import org.pf4j.Extension;

/** Each car drives a straight line that differs only a little from its last. The first over the finish wins. */
@Extension
public final class PaperRacingGame extends OpenGame<Race> {
    private static final Option<CarPhysics.Steering> STEERING =
            Option.choice("steering", CarPhysics.Steering.class).orElse(CarPhysics.Steering.SCHOOL);
    private static final Option<Integer> PENALTY = Option.range("penalty", 0, 9).orElse(1);
    private static final Option<Integer> CRASHES =
            Option.range("crashes", 0, 99).orElse(0);

    /**
     * A head start gives at most one extra line for this much track, so that the first turn cannot reach the finish.
     */
    private static final int MM_FOR_AN_EXTRA_LINE = 38;

    @Override
    public GameInfo info() {
        return GameInfo.of(
                        PaperRacing.ID,
                        List.of(PaperRacing.DRIVE),
                        Tracks.TRACK,
                        STEERING,
                        PENALTY,
                        CRASHES,
                        Tracks.OWN)
                .withSeats(2, Track.MOST_CARS)
                .alsoAlone()
                .withCategory(GameCategory.SPORT)
                .withAge(7)
                .withMinutes(10)
                .withQuestionsIn(PaperRacing.class);
    }

    @Override
    public void check(Terms terms) {
        Tracks.own(terms).ifPresent(own -> {
            try {
                Race race = begin(paper(terms), terms);
                if (RouteFinder.best(
                                race, Seat.ONE, race.physics().ends(race.carOf(Seat.ONE)), 2, RouteFinder.NO_CRASHES)
                        .isEmpty()) {
                    throw new Refusal(say("undrivable"));
                }
            } catch (Refusal refusal) {
                throw own.refusal(Tracks.ROAD, refusal.reason());
            }
        });
    }

    @Override
    public Map<Option<?>, Text> unusedOptions(Terms terms) {
        return Tracks.own(terms).isPresent() ? Map.of(Tracks.TRACK, say("track-unused", Tracks.name(terms))) : Map.of();
    }

    @Override
    public List<Text> explain(Terms terms) {
        List<Text> usual = super.explain(terms);
        return Immutables.joined(
                List.of(
                        say("rules.track", Tracks.name(terms)),
                        usual.get(0),
                        say("rules.crash", terms.get(PENALTY), terms.get(CRASHES))),
                terms.seats().size() == 1 ? List.of(say("rules.outcome.alone")) : usual.subList(1, usual.size()));
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int most = (int) Tracks.length(terms) / MM_FOR_AN_EXTRA_LINE;
        start.give(OpenGames.EXTRA_MOVES, Math.min(most, start.bySize(2, 5, 9)));
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.ofEachSide(
                Fact.number("speed", seen -> raceIn(seen).carOf(sideIn(seen)).speed()));
        facts.ofEachSide(Fact.number("crashes", seen -> raceIn(seen).crashesOf(sideIn(seen))));
        facts.about(PaperRacing.SPEED_LIMIT)
                .knowing(Fact.number("along", PaperRacing.RoadPoint::along))
                .between(1, PaperRacing.NO_LIMIT)
                .example("ford", "along > 45 && along < 55 ? 1 : standard");
        facts.about(OpenGames.EARNS_ANOTHER).example("turbo", "speed >= 5 && made_in_turn == 1");
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.crossings(Track.GRID.width(), Track.GRID.height()).named("track", Tracks.name(terms));
    }

    @Override
    protected Race begin(Paper paper, Terms terms) {
        return Race.atTheStart(
                CarPhysics.on(Tracks.chosen(terms), terms.get(STEERING), terms),
                terms.seats().size(),
                terms.get(PENALTY),
                terms.get(CRASHES),
                new RaceOutcome(terms.begunBefore("1.2.0")));
    }

    @Override
    protected List<ListedMove> moves(Race race, Seat side) {
        return race.isWrecked(side) || race.hasFinished(side)
                ? List.of()
                : race.physics().ends(race.carOf(side)).stream()
                        .map(end -> ListedMove.of(PaperRacing.DRIVE, end))
                        .toList();
    }

    @Override
    protected Race after(Race race, Seat side, ListedMove move) {
        return race.after(side, move.cell());
    }

    @Override
    protected boolean dropsOut() {
        return true;
    }

    /** A wrecked car keeps the turn. It has no moves, and so drops out at once. */
    @Override
    protected int movesLeft(Race race, int usual) {
        Seat side = race.lastDriver();
        return race.isWrecked(side) ? 1 : race.lastLegOf(side).crashed() || race.hasFinished(side) ? 0 : usual;
    }

    @Override
    protected int turnsMissed(Race race) {
        return race.lastLegOf(race.lastDriver()).crashed() ? race.penalty() : 0;
    }

    @Override
    protected Optional<Status.Over> outcome(Race race, OpenMatch match) {
        return race.finish().outcome(race, match);
    }

    /** Used by the general search, which replaces {@link RacingBot} when a house rule has changed who wins. */
    @Override
    protected ToDoubleFunction<ListedMove> promise(Race race, Seat side) {
        return move -> race.physics().track().road().has(move.cell()) ? 0 : -3;
    }

    @Override
    protected List<Event> report(Race before, Race after, Seat seat, Move written) {
        CarPhysics.Leg leg = after.lastLegOf(after.lastDriver());
        List<Event> drove = List.of(event(PaperRacing.DRIVE, seat, "at", written.details()));
        if (leg.finishedAt().isPresent()) {
            return Immutables.plus(
                    drove, Event.of(PaperRacing.FINISHED, seat).told(Audience.EVERYONE, say("event.finished", seat)));
        }
        String stop = Track.GRID.name(leg.then().at());
        Text told = after.isWrecked(after.lastDriver())
                ? say("event.wreck", seat, stop)
                : say("event.crash", seat, stop, after.penalty());
        return leg.crashed()
                ? Immutables.plus(
                        drove,
                        Event.of(PaperRacing.CRASH, seat).with("at", stop).told(Audience.EVERYONE, told))
                : drove;
    }

    @Override
    protected Text whyNot(Race race, Seat side, ListedMove move, Move written) {
        List<String> ends = moves(race, side).stream()
                .map(ListedMove::cell)
                .sorted()
                .map(Track.GRID::name)
                .toList();
        return say("out-of-reach", Track.GRID.name(race.carOf(side).at()), String.join(", ", ends));
    }

    @Override
    protected Optional<Cell> pen(Race race, Seat side) {
        return Optional.of(race.carOf(side).at());
    }

    @Override
    protected List<GridMark> marks(Race race, OpenMatch match) {
        return RaceMarks.of(race, match);
    }

    @Override
    protected Optional<GridMark> highlight(Race race, OpenMatch match) {
        return Optional.of(GridMark.on(
                        race.carOf(race.lastDriver()).at(),
                        new Figure.Highlight(),
                        Ink.NEUTRAL,
                        Text.of("open.last-move")))
                .filter(mark -> match.roundOfTheLastMove() > 0);
    }

    @Override
    protected List<Tally> tallies(Race race, OpenMatch match, Terms terms) {
        return terms.seats().stream()
                .map(seat -> new Tally(
                        say("speed", seat, race.carOf(match.sideOf(seat)).speed()), List.of()))
                .toList();
    }

    private static Race raceIn(Facts.Seen<OpenView> seen) {
        return seen.view().match().position(Race.class);
    }

    private static Seat sideIn(Facts.Seen<OpenView> seen) {
        return seen.view().match().sideOf(seen.seat());
    }
}
