package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.seabattle.Answer;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaActions;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Ship;
import org.arkush.seabattle.Shot;

/** Resolves a shot. Every question about it is asked of the battle as it was before the shot. */
public final class Firing {
    private Firing() {}

    public static Step<BattleState> shootInTurn(BattleState battle, Seat shooter, Cell cell, Table table) {
        battle.requireTurnOf(shooter);
        requireOpen(battle, shooter, cell, table);
        Shot shot = answered(battle, shooter, cell, table);
        List<Action> then = report(shot, table);
        return new Step<>(
                battle.after(shot),
                table.ask(SeaBattle.EARNS_ANOTHER, shot) ? then : Immutables.plus(then, SeaActions.spendShot(shooter)));
    }

    public static Step<BattleState> shoot(BattleState battle, Seat shooter, Cell cell, Table table) {
        if (!battle.hasBegun()) {
            throw new Refusal("sea-battle.place-first");
        } else if (!SeaBattle.grid(table).contains(cell)
                || table.ask(SeaBattle.OUTCOME, battle).isPresent()) {
            return Step.to(battle);
        }
        Shot shot = answered(battle, shooter, cell, table);
        return new Step<>(battle.after(shot), report(shot, table));
    }

    public static List<Cell> usuallyOpen(BattleView.Chart chart, Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        BitSet spent = new BitSet(grid.area());
        if (!terms.ask(SeaBattle.SHOOTS_TWICE, chart.owner().opponent())) {
            chart.shots().forEach(cell -> spent.set(grid.indexOf(cell)));
        }
        List<Cell> open = new ArrayList<>(grid.area());
        for (int index = spent.nextClearBit(0); index < grid.area(); index = spent.nextClearBit(index + 1)) {
            open.add(grid.cellAt(index));
        }
        return Collections.unmodifiableList(open);
    }

    private static void requireOpen(BattleState battle, Seat shooter, Cell cell, Table table) {
        boolean repeat = battle.sea(shooter.opponent()).shots().contains(cell);
        boolean open = table.isAmended(SeaBattle.OPEN_CELLS)
                ? table.ask(SeaBattle.OPEN_CELLS, battle.chart(shooter.opponent(), Viewer.at(shooter)))
                        .contains(cell)
                : !repeat || table.ask(SeaBattle.SHOOTS_TWICE, shooter);
        if (!open) {
            throw new Refusal(
                    repeat ? "sea-battle.already-shot" : "sea-battle.closed-cell",
                    SeaBattle.grid(table).name(cell));
        }
    }

    private static Shot answered(BattleState battle, Seat shooter, Cell cell, Table table) {
        Optional<Ship> usually = battle.sea(shooter.opponent()).shipAt(cell).map(ship -> struck(ship, cell, table));
        Optional<Ship> struck = usually.flatMap(
                ship -> table.ask(SeaBattle.STRIKES, new Shot(shooter, cell, usually, battle, Optional.empty())));
        Answer answer = table.ask(SeaBattle.ANSWER, new Shot(shooter, cell, struck, battle, Optional.empty()));
        return new Shot(shooter, cell, struck, battle, Optional.of(answer));
    }

    private static Ship struck(Ship ship, Cell cell, Terms terms) {
        List<Cell> hits = Immutables.plus(ship.hits(), cell);
        return ship.damaged(hits, ship.sunk() || terms.ask(SeaBattle.SINKS, ship.damaged(hits, false)));
    }

    private static List<Action> report(Shot shot, Terms terms) {
        Answer answer = shot.answer().orElseThrow();
        String name = SeaBattle.grid(terms).name(shot.cell());
        Text said = answer.word();
        for (Text remark : answer.remarks()) {
            said = Text.of("sea-battle.remarked", said, remark);
        }
        Event event = Event.of(answer.kind(), shot.shooter())
                .with("cell", name)
                .told(answer.note().audience(), Text.of("sea-battle.shot", shot.shooter(), name, said))
                .told(Audience.EVERYONE, Text.of("sea-battle.shot-unanswered", shot.shooter(), name));
        for (Map.Entry<String, Object> field : answer.fields().entrySet()) {
            event = event.with(field.getKey(), field.getValue());
        }
        return List.of(
                SeaActions.note(shot.shooter().opponent(), answer.note()),
                answer.note().wreck().isPresent() ? event.revealing() : event);
    }
}
