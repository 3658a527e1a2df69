package outsider;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.Memory;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Situation;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.War;
import org.pf4j.Extension;

/** In place of a shot, a side may drive its first tank elsewhere. Tanks take two hits. */
@Extension
public final class Manoeuvres implements HouseRule {
    private static final Option<Integer> DRIVES = Option.range("drives", 1, 9).orElse(1);
    private static final Memory<List<Seat>> DRIVEN = Memory.startingWith(List.of());

    @Override
    public RuleInfo info() {
        return RuleInfo.of("manoeuvres", PaperWar.ID, DRIVES);
    }

    @Override
    public void amend(Amendments rules, Options options) {
        rules.replace(PaperWar.HITS_TO_DESTROY.about(PaperWar.TANK), tank -> 2);
        rules.add("drive", (seat, move, now) -> drive(seat, move, now, options.get(DRIVES)));
        rules.draw(
                (now, viewer) -> now.recall(DRIVEN).size(),
                (drives, scene) -> scene.withStatus(Text.of("manoeuvres.so-far", drives)));
    }

    private static List<Action> drive(Seat seat, Move move, Situation now, int most) {
        List<Seat> driven = now.recall(DRIVEN);
        Unit tank = now.state(War.class).living(seat).stream()
                .filter(unit -> unit.place().token().equals(PaperWar.TANK))
                .filter(unit -> Collections.frequency(driven, seat) < most)
                .findFirst()
                .orElseThrow(() -> new Refusal("manoeuvres.cannot"));
        Placed there = new Placed(seat, PaperWar.TANK, Sheet.readOwnPoint(move.words(), seat));
        return List.of(
                PaperWar.replaceUnit(tank, new Unit(there, tank.hits(), false)),
                DRIVEN.becomes(Stream.concat(driven.stream(), Stream.of(seat)).toList()),
                Event.of("drove", seat).told(Audience.EVERYONE, Text.of("manoeuvres.drove", seat)),
                PaperWar.endTurn(seat));
    }
}
