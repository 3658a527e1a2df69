package org.arkush.seabattle.internal;

import java.util.List;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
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
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.options.HeadStart;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.arkush.seabattle.Answer;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.Sea;
import org.arkush.seabattle.SeaActions;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Ship;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.fleet.FleetRules;
import org.arkush.seabattle.internal.layout.FleetGenerator;
import org.pf4j.Extension;

/** The moves of sea battle. */
@Extension
public final class SeaBattleGame implements Game<BattleState, BattleView> {
    public static final String PLACE = "place";
    public static final String FIRE = "fire";

    @Override
    public GameInfo info() {
        return GameInfo.of(
                        SeaBattle.ID,
                        List.of(FIRE, PLACE),
                        SeaBattle.WIDTH,
                        SeaBattle.HEIGHT,
                        SeaBattle.FLEET,
                        SeaBattle.OWN_SHIPS,
                        SeaBattle.TOUCHING,
                        SeaBattle.SHAPES,
                        SeaBattle.AGAIN,
                        SeaBattle.LABELS)
                .withSeats(2, 4)
                .withRulesForTwo()
                .withCategory(GameCategory.SEEKING)
                .withAge(7)
                .withMinutes(15)
                .featured()
                .withEachSeatsOwn(
                        SeaBattle.FLEET,
                        SeaBattle.OWN_SHIPS,
                        SeaBattle.AGAIN,
                        SeaBattle.OPENING_SHOTS,
                        SeaBattle.EXTRA_SHOTS)
                .withQuestionsIn(SeaBattle.class, SeaActions.class, Answer.class);
    }

    @Override
    public void check(Terms terms) {
        Labels.forWidth(terms.get(SeaBattle.LABELS), terms.get(SeaBattle.WIDTH));
        FleetFitCheck.check(terms);
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        HeadStarts.give(start, terms);
    }

    @Override
    public void publish(Facts<BattleState, BattleView> facts) {
        SeaFacts.publish(facts);
    }

    @Override
    public List<Text> explain(Terms terms) {
        return RulesExplanation.of(terms);
    }

    @Override
    public BattleState start(Table table) {
        return BattleState.start(table);
    }

    @Override
    public Step<BattleState> play(BattleState battle, Seat seat, Move move, Table table) {
        return move.verb().equals(PLACE) ? place(battle, seat, move, table) : fire(battle, seat, move, table);
    }

    @Override
    public Step<BattleState> withdraw(BattleState battle, Seat seat, Table table) {
        return Volleys.leave(battle, seat);
    }

    @Override
    public Status status(BattleState battle, Table table) {
        if (!battle.hasBegun()) {
            return new Status.Awaiting(battle.yetToPlace());
        }
        Status standing = battle.turns().isOver()
                ? new Status.Over(battle.stillIn())
                : Status.awaiting(battle.turns().mover());
        return table.ask(SeaBattle.OUTCOME, battle).map(Status.class::cast).orElse(standing);
    }

    @Override
    public BattleView view(BattleState battle, Viewer viewer, Terms terms) {
        return new BattleView(
                viewer,
                terms.seats().stream().map(owner -> battle.chart(owner, viewer)).toList(),
                battle.shooter(),
                battle.shotsLeft(),
                battle.stillIn(),
                battle.severalShots(),
                battle.lastTargets(),
                terms.seats().stream().map(battle::turnsOf).toList());
    }

    @Override
    public Scene draw(BattleView view, Terms terms) {
        return new SeaScene(view, terms).draw();
    }

    @Override
    public List<Text> untruths(BattleState battle, Terms terms) {
        return terms.seats().stream()
                .flatMap(owner -> ClueVerifier.falseNotesOn(battle.sea(owner), terms))
                .toList();
    }

    private static Step<BattleState> place(BattleState battle, Seat seat, Move move, Table table) {
        if (battle.hasPlaced(seat)) {
            throw new Refusal("sea-battle.already-placed");
        }
        Grid grid = SeaBattle.grid(table);
        Fleet fleet = Fleet.of(seat, table);
        List<MarkedPiece> given = move.says("random")
                ? new FleetGenerator(fleet, table).deal(table.dice("fleet"))
                : grid.readMarkedPieces(move.details());
        List<MarkedPiece> ships = FleetRules.accept(given, fleet, table);
        BattleState placed = battle.with(
                seat,
                new Sea(
                        ships.stream().map(Ship::built).toList(),
                        List.of(),
                        battle.sea(seat).notes(),
                        List.of(),
                        0));
        Move asPlaced = new Move(PLACE, Placing.written(ships, grid));
        Event event = Event.of(SeaActions.PLACED, seat).told(Audience.EVERYONE, Text.of("sea-battle.placed", seat));
        return Step.to(placed, asPlaced, event, Volleys.beginOncePlaced());
    }

    private static Step<BattleState> fire(BattleState battle, Seat shooter, Move move, Table table) {
        battle.requireTurnOf(shooter);
        Grid grid = SeaBattle.grid(table);
        Cell cell = grid.readCell(move.details());
        return Step.to(battle, new Move(FIRE, grid.name(cell)), SeaActions.takeShot(shooter, cell));
    }
}
