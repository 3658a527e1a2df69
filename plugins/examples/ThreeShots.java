// en: name = Three blind shots
// en: about = A turn has three shots. Only their total of hits is told, and any ship that sinks.
// en: total = Hits in that volley: {0}.
// uk: name = Три постріли наосліп
// uk: about = У ході три постріли. Кажуть лише, скільки з них влучило і чи не потонув корабель.
// uk: total = Влучань у цьому залпі: {0}.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.api.scene.*;
import org.arkush.seabattle.*;

public class ThreeShots implements HouseRule {
    @Override public RuleInfo info() { return RuleInfo.of("three-shots", SeaBattle.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.strikeOut("answers");
        rules.hide("answer", "hits");
        rules.replace(SeaBattle.SHOTS_IN_TURN, (turn, table) -> 3);
        rules.replace(SeaBattle.EARNS_ANOTHER, (shot, table) -> false);
        rules.adjust(SeaBattle.ANSWER.in(SeaBattle.AnswerStage.TELLING), (shot, answer, table) ->
                answer.is(Answer.SUNK) ? answer : answer.toldTo(Audience.only(shot.shooter().opponent())));
        rules.react(SeaActions.TURN_ENDS, (end, now) -> {
            Sea sea = now.state(Battle.class).sea(end.seat().opponent());
            if (sea.volley().isEmpty()) return List.of();
            int hits = sea.shipCellsAmong(sea.volley());
            Text total = Text.of("three-shots.total", hits);
            GridMark mark = new GridMark(new Piece(sea.volley()), new Figure.Writing("" + hits), Ink.NEUTRAL, total);
            Note note = Note.of(mark, Clue.exactly(hits, sea.volley())).toldTo(Audience.only(end.seat()));
            return List.of(
                    SeaActions.note(end.seat().opponent(), note),
                    Event.of("volley", end.seat()).with("hits", hits).told(Audience.EVERYONE, total));
        });
    }
}
