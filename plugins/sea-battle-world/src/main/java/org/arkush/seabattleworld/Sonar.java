package org.arkush.seabattleworld;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Bot;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.Consultation;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.Memory;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Situation;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.seabattle.Battle;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.Clue;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.SeaActions;
import org.arkush.seabattle.SeaBattle;
import org.pf4j.Extension;

/** In place of a shot, a player may learn in secret how many ship cells lie in a 3×3 square of each enemy's sea. */
@Extension
public final class Sonar implements HouseRule {
    private static final String VERB = "sonar";
    private static final Option<Integer> USES = Option.range("uses", 0, 20).orElse(2);
    /** The seat that made each ping so far. */
    private static final Memory<List<Seat>> PINGS = Memory.startingWith(List.of());

    @Override
    public RuleInfo info() {
        return RuleInfo.of("sonar", SeaBattle.ID).withEachSeatsOwn(USES).forAnySeats();
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.add(VERB, (seat, move, now) -> ping(seat, move, now, options.get(USES, seat)));
        rules.offer((seat, now) -> prompt(seat, now, options.get(USES, seat)));
        rules.advise(Sonar::advice);
    }

    private static List<Action> ping(Seat seat, Move move, Situation now, int uses) {
        Battle battle = now.state(Battle.class);
        battle.requireTurnOf(seat);
        if (usesLeft(seat, now, uses) == 0) {
            throw new Refusal(uses == 0 ? "sonar.none" : "sonar.used-up");
        }
        Grid grid = SeaBattle.grid(now);
        Cell centre = grid.readCell(move.details());
        List<Action> actions = new ArrayList<>();
        actions.add(new Move(VERB, grid.name(centre)));
        actions.add(PINGS.becomes(Immutables.plus(now.recall(PINGS), seat)));
        battle.enemiesOf(seat).forEach(enemy -> actions.addAll(listen(seat, enemy, centre, now)));
        actions.add(SeaActions.spendShot(seat));
        return actions;
    }

    private static List<Action> listen(Seat seat, Seat enemy, Cell centre, Situation now) {
        Grid grid = SeaBattle.grid(now);
        String name = grid.name(centre);
        List<Cell> square = Immutables.plus(grid.around(centre), centre);
        int count = now.state(Battle.class).sea(enemy).shipCellsAmong(square);
        Event event = Event.of("sonar", seat).with("cell", name).with("count", count);
        boolean namesTheSea = now.seats().size() > 2;
        String ending = namesTheSea ? ".in-sea" : "";
        return List.of(
                SeaActions.note(enemy, echo(square, count).toldTo(Audience.only(seat))),
                (namesTheSea ? event.with("sea", enemy.number()) : event)
                        .told(Audience.only(seat), Text.of("sonar.heard" + ending, seat, name, count, enemy))
                        .told(Audience.EVERYONE, Text.of("sonar.used" + ending, seat, name, enemy)));
    }

    private static Note echo(List<Cell> square, int count) {
        Figure frame = new Figure.Frame(Integer.toString(count));
        return Note.of(
                new GridMark(new Piece(square), frame, Ink.OWN, Text.of("sonar.echo", count)),
                Clue.exactly(count, square));
    }

    private static int usesLeft(Seat seat, Table table, int uses) {
        return uses - Collections.frequency(table.recall(PINGS), seat);
    }

    private static Optional<Prompt> prompt(Seat seat, Situation now, int uses) {
        int left = usesLeft(seat, now, uses);
        Battle battle = now.state(Battle.class);
        List<String> seas =
                battle.enemiesOf(seat).stream().map(SeaBattle::panelOf).toList();
        if (left == 0 || !battle.isTurnOf(seat) || seas.isEmpty()) {
            return Optional.empty();
        }
        Grid grid = SeaBattle.grid(now);
        Input anyCell = new Input.Cells(seas.get(0), grid, grid.cells(), 1).alsoOn(seas);
        return Optional.of(Prompt.of(VERB, Text.of("sonar.ping", left), anyCell).inPlainSight());
    }

    /**
     * The bot pings an area about which it has no clue yet. There the count tells most, and a shot would probably miss.
     */
    private static Optional<Move> advice(Consultation bot) {
        Optional<Prompt> ping = bot.prompt(VERB)
                .filter(any ->
                        bot.level() != Bot.Level.GENTLE && bot.intended().verb().equals("fire"));
        return ping.flatMap(prompt -> {
            Grid grid = SeaBattle.grid(bot.terms());
            Cell aim = grid.readCell(bot.intended().details());
            List<Cell> around = grid.around(aim);
            boolean unknown = bot.view(BattleView.class).targetsOf(bot.seat()).stream()
                    .flatMap(sea -> sea.notes().stream())
                    .flatMap(note -> note.clues().stream())
                    .allMatch(clue -> Collections.disjoint(clue.cells(), around));
            return unknown && around.size() == aim.around().size()
                    ? Optional.of(new Move(VERB, grid.name(aim)))
                    : Optional.empty();
        });
    }
}
