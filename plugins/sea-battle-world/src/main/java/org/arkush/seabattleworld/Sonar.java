package org.arkush.seabattleworld;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Bot;
import org.arkush.api.Event;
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

/** In place of a shot, a player may learn in secret how many ship cells lie in a 3×3 square. */
@Extension
public final class Sonar implements HouseRule {
    private static final String VERB = "sonar";
    private static final Option<Integer> USES = Option.range("uses", 0, 20).orElse(2);
    /** The seat that made each ping so far. */
    private static final Memory<List<Seat>> PINGS = Memory.startingWith(List.of());

    @Override
    public RuleInfo info() {
        return RuleInfo.of("sonar", SeaBattle.ID).withEachSeatsOwn(USES);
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
        String name = grid.name(centre);
        List<Cell> square =
                Stream.concat(Stream.of(centre), grid.around(centre).stream()).toList();
        int count = battle.sea(seat.opponent()).shipCellsAmong(square);
        return List.of(
                new Move(VERB, name),
                PINGS.becomes(Stream.concat(now.recall(PINGS).stream(), Stream.of(seat))
                        .toList()),
                SeaActions.note(seat.opponent(), echo(square, count).toldTo(Audience.only(seat))),
                Event.of("sonar", seat)
                        .with("cell", name)
                        .with("count", count)
                        .told(Audience.only(seat), Text.of("sonar.heard", seat, name, count))
                        .told(Audience.EVERYONE, Text.of("sonar.used", seat, name)),
                SeaActions.spendShot(seat));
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
        if (left == 0 || !now.state(Battle.class).isTurnOf(seat)) {
            return Optional.empty();
        }
        Grid grid = SeaBattle.grid(now);
        Input anyCell = new Input.Cells(SeaBattle.panelOf(seat.opponent()), grid, grid.cells(), 1);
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
            boolean unknown = bot.view(BattleView.class).chartOf(bot.seat().opponent()).notes().stream()
                    .flatMap(note -> note.clues().stream())
                    .allMatch(clue -> Collections.disjoint(clue.cells(), around));
            return unknown && around.size() == aim.around().size()
                    ? Optional.of(new Move(VERB, grid.name(aim)))
                    : Optional.empty();
        });
    }
}
