package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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

/**
 * Resolves a call, which is a shot at one cell of each enemy's sea. Every question about it is asked of the battle as
 * it was before the call.
 */
public final class Firing {
    /** The field of a shot's event that has the number of the sea's owner. A match for two leaves it out. */
    public static final String SEA = "sea";

    private Firing() {}

    public static Step<BattleState> shootInTurn(BattleState battle, Seat shooter, Cell cell, Table table) {
        battle.requireTurnOf(shooter);
        List<Shot> call = answers(battle, shooter, seasOpenAt(cell, battle, shooter, table), cell, table);
        Step<BattleState> landed = land(battle, call, table);
        return call.stream().anyMatch(shot -> table.ask(SeaBattle.EARNS_ANOTHER, shot))
                ? landed
                : new Step<>(landed.state(), Immutables.plus(landed.then(), SeaActions.spendShot(shooter)));
    }

    public static Step<BattleState> shoot(BattleState battle, Seat shooter, Cell cell, Table table) {
        if (!battle.hasBegun()) {
            throw new Refusal("sea-battle.place-first");
        } else if (!SeaBattle.grid(table).contains(cell)
                || table.ask(SeaBattle.OUTCOME, battle).isPresent()) {
            return Step.to(battle);
        }
        return land(battle, answers(battle, shooter, battle.enemiesOf(shooter), cell, table), table);
    }

    public static List<Cell> usuallyOpen(BattleView.Chart chart, Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        BitSet spent = new BitSet(grid.area());
        if (!terms.ask(
                SeaBattle.SHOOTS_TWICE, chart.viewer().orElse(chart.owner().opponent()))) {
            chart.shots().forEach(cell -> spent.set(grid.indexOf(cell)));
        }
        List<Cell> open = new ArrayList<>(grid.area());
        for (int index = spent.nextClearBit(0); index < grid.area(); index = spent.nextClearBit(index + 1)) {
            open.add(grid.cellAt(index));
        }
        return Collections.unmodifiableList(open);
    }

    /** The cells that are open on any of these seas. */
    static List<Cell> openOnAny(Stream<BattleView.Chart> seas, Terms terms) {
        return seas.flatMap(sea -> terms.ask(SeaBattle.OPEN_CELLS, sea).stream())
                .distinct()
                .toList();
    }

    /** The owners of the seas on which the cell is open. It is refused if there are none. */
    private static List<Seat> seasOpenAt(Cell cell, BattleState battle, Seat shooter, Table table) {
        List<Seat> enemies = battle.enemiesOf(shooter);
        List<Seat> open = Immutables.only(
                enemies,
                enemy -> table.ask(SeaBattle.OPEN_CELLS, battle.chart(enemy, Viewer.at(shooter)))
                        .contains(cell));
        if (open.isEmpty()) {
            boolean repeat =
                    enemies.stream().allMatch(enemy -> battle.sea(enemy).shots().contains(cell));
            String fired = table.seats().size() == 2 ? "sea-battle.already-shot" : "sea-battle.already-shot.everywhere";
            throw new Refusal(
                    repeat ? fired : "sea-battle.closed-cell",
                    SeaBattle.grid(table).name(cell));
        }
        return open;
    }

    private static List<Shot> answers(BattleState battle, Seat shooter, List<Seat> owners, Cell cell, Table table) {
        return owners.stream()
                .map(owner -> answered(battle, shooter, owner, cell, table))
                .toList();
    }

    private static Shot answered(BattleState battle, Seat shooter, Seat owner, Cell cell, Table table) {
        Optional<Ship> usually = battle.sea(owner).shipAt(cell).map(ship -> struck(ship, cell, table));
        Optional<Ship> struck = usually.flatMap(ship ->
                table.ask(SeaBattle.STRIKES, new Shot(shooter, owner, cell, usually, battle, Optional.empty())));
        Answer answer = table.ask(SeaBattle.ANSWER, new Shot(shooter, owner, cell, struck, battle, Optional.empty()));
        return new Shot(shooter, owner, cell, struck, battle, Optional.of(answer));
    }

    private static Ship struck(Ship ship, Cell cell, Terms terms) {
        List<Cell> hits = Immutables.plus(ship.hits(), cell);
        return ship.damaged(hits, ship.sunk() || terms.ask(SeaBattle.SINKS, ship.damaged(hits, false)));
    }

    private static Step<BattleState> land(BattleState battle, List<Shot> call, Terms terms) {
        List<Action> then = new ArrayList<>();
        for (Shot shot : call) {
            then.add(SeaActions.note(shot.owner(), shot.answer().orElseThrow().note()));
            then.add(report(shot, terms));
        }
        then.add(Volleys.dropTheSunk());
        return new Step<>(battle.after(call), then);
    }

    private static Event report(Shot shot, Terms terms) {
        Answer answer = shot.answer().orElseThrow();
        String name = SeaBattle.grid(terms).name(shot.cell());
        Text said = answer.word();
        for (Text remark : answer.remarks()) {
            said = Text.of("sea-battle.remarked", said, remark);
        }
        Event event = Event.of(answer.kind(), shot.shooter()).with("cell", name);
        Audience audience = answer.note().audience();
        event = terms.seats().size() == 2
                ? event.told(audience, Text.of("sea-battle.shot", shot.shooter(), name, said))
                        .told(Audience.EVERYONE, Text.of("sea-battle.shot-unanswered", shot.shooter(), name))
                : event.with(SEA, shot.owner().number())
                        .told(audience, Text.of("sea-battle.shot.in-sea", shot.shooter(), name, shot.owner(), said))
                        .told(
                                Audience.EVERYONE,
                                Text.of("sea-battle.shot-unanswered.in-sea", shot.shooter(), name, shot.owner()));
        for (Map.Entry<String, Object> field : answer.fields().entrySet()) {
            event = event.with(field.getKey(), field.getValue());
        }
        return answer.note().wreck().isPresent() ? event.revealing() : event;
    }
}
