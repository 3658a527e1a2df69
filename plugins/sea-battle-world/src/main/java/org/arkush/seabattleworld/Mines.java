package org.arkush.seabattleworld;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Situation;
import org.arkush.seabattle.Answer;
import org.arkush.seabattle.Battle;
import org.arkush.seabattle.Clue;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.Sea;
import org.arkush.seabattle.SeaActions;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Shot;
import org.pf4j.Extension;

/** Each side lays mines in its water, and whoever shoots at one must give away a cell of an own ship. */
@Extension
public final class Mines implements HouseRule {
    static final String LAY = "mine";
    static final String REVEAL = "reveal";
    private static final String STRUCK = "mine";
    private static final Option<Integer> COUNT = Option.range("count", 1, 20).orElse(2);

    @Override
    public RuleInfo info() {
        return RuleInfo.of("mines", SeaBattle.ID).withEachSeatsOwn(COUNT).forAnySeats();
    }

    @Override
    public void amend(Amendments rules, Options options) {
        ToIntFunction<Seat> count = seat -> options.get(COUNT, seat);
        rules.require(terms -> requireWater(count, terms));
        rules.hold(LAY, Mines::yetToLay, (seat, move, now) -> lay(seat, move, now, count.applyAsInt(seat)));
        rules.adjust(SeaBattle.ANSWER.in(SeaBattle.AnswerStage.CELL), Mines::answer);
        rules.addWords("answer", STRUCK);
        rules.react(STRUCK, (event, now) -> explode(event.seat(), now));
        rules.hold(
                REVEAL,
                now -> now.recall(Minefield.MEMORY).owing().map(List::of).orElse(List.of()),
                Mines::reveal);
        rules.draw((now, viewer) -> MinesView.of(now, viewer, count), MinesView::drawOn);
    }

    private static void requireWater(ToIntFunction<Seat> mines, Terms terms) {
        for (Seat seat : terms.seats()) {
            int count = mines.applyAsInt(seat);
            int water = SeaBattle.grid(terms).area()
                    - terms.ask(SeaBattle.SHIPS, seat).stream()
                            .mapToInt(size -> size)
                            .sum();
            if (water < count) {
                throw new Refusal("mines.no-room", count, water);
            }
        }
    }

    private static List<Seat> yetToLay(Situation now) {
        Set<Seat> laid = now.recall(Minefield.MEMORY).mines().keySet();
        Battle battle = now.state(Battle.class);
        return battle.hasBegun() ? Immutables.only(battle.stillIn(), seat -> !laid.contains(seat)) : List.of();
    }

    private static List<Action> lay(Seat seat, Move move, Situation now, int count) {
        Grid grid = SeaBattle.grid(now);
        Sea sea = now.state(Battle.class).sea(seat);
        List<Cell> cells = move.says("random")
                ? now.dice("mines").shuffled(MinesView.waterOf(sea, grid)).subList(0, count)
                : grid.readCells(move.details());
        if (cells.size() != count || Set.copyOf(cells).size() != count) {
            throw new Refusal("mines.wrong-count", count);
        }
        cells.stream().filter(cell -> sea.shipAt(cell).isPresent()).findFirst().ifPresent(cell -> {
            throw new Refusal("mines.on-a-ship", grid.name(cell));
        });
        return List.of(
                new Move(LAY, cells.stream().map(grid::name).collect(joining(" "))),
                Minefield.MEMORY.becomes(now.recall(Minefield.MEMORY).laying(seat, cells)),
                Event.of("mines-laid", seat).told(Audience.EVERYONE, Text.of("mines.laid", seat, count)));
    }

    private static Answer answer(Shot shot, Answer soFar, Table table) {
        boolean mined = shot.struck().isEmpty()
                && table.recall(Minefield.MEMORY).minesOf(shot.owner()).contains(shot.cell());
        return mined ? soFar.called(STRUCK, Text.of("mines.mine")).marked(MinesView.exploded(shot.cell())) : soFar;
    }

    private static List<Action> explode(Seat shooter, Situation now) {
        Minefield field = now.recall(Minefield.MEMORY);
        return field.leftToGive(shooter, now.state(Battle.class)).isEmpty()
                ? List.of(SeaActions.endTurn(shooter))
                : List.of(SeaActions.endTurn(shooter), Minefield.MEMORY.becomes(field.owedBy(shooter)));
    }

    private static List<Action> reveal(Seat seat, Move move, Situation now) {
        Grid grid = SeaBattle.grid(now);
        Cell cell = grid.readCell(move.details());
        String name = grid.name(cell);
        Minefield field = now.recall(Minefield.MEMORY);
        if (!field.leftToGive(seat, now.state(Battle.class)).contains(cell)) {
            throw new Refusal("mines.cannot-reveal", name);
        }
        return List.of(
                new Move(REVEAL, name),
                Minefield.MEMORY.becomes(field.paidBy(seat, cell)),
                SeaActions.note(seat, Note.of(MinesView.givenAway(cell), Clue.ship(cell))),
                Event.of("revealed", seat)
                        .with("cell", name)
                        .told(Audience.EVERYONE, Text.of("mines.revealed", seat, name)));
    }
}
