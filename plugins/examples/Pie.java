// en: name = Pie rule
// en: about = Once, right after the opening, the player to move may change sides in place of moving.
// en: verb.swap = swap — change sides, right after the opening
// en: swap = Change sides
// en: swap.how = Take the other side, with all that it has played.
// en: swapped = {0} changes sides with {1}.
// en: not-now = Sides can be changed only once, right after the opening.
// en: uneven = The pie rule cannot go with one player’s extra moves: the other would take them by changing sides.
// uk: name = Правило пирога
// uk: about = Один раз, одразу після перших ходів, гравець може замість ходу помінятися сторонами.
// uk: verb.swap = swap — помінятися сторонами одразу після перших ходів
// uk: swap = Помінятися
// uk: swap.how = Візьміть собі чужу сторону з усіма її ходами.
// uk: swapped = {0} і {1} міняються сторонами.
// uk: not-now = Помінятися можна лише раз, одразу після перших ходів.
// uk: uneven = Правило пирога не поєднується з додатковими ходами одного гравця: інший забрав би їх собі.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.api.scene.*;

public class Pie implements HouseRule {
    static final Memory<Boolean> SWAPPED = Memory.startingWith(false);
    static final Prompt SWAP = Prompt.of("swap", Text.of("pie.swap"), new Input.None()).inPlainSight();

    @Override public RuleInfo info() { return RuleInfo.of("pie", OpenGames.ANY); }

    @Override public void amend(Amendments rules, Options options) {
        rules.requireTwoSeats();
        rules.require(terms -> {
            if (!terms.get(OpenGames.EXTRA_MOVES, Seat.ONE).equals(terms.get(OpenGames.EXTRA_MOVES, Seat.TWO))) {
                throw new Refusal("pie.uneven");
            }
        });
        rules.offer((seat, now) -> isTheMoment(now) ? Optional.of(SWAP) : Optional.empty());
        rules.add("swap", (seat, move, now) -> {
            move.requireNoDetails();
            if (!isTheMoment(now)) throw new Refusal("pie.not-now");
            return List.of(SWAPPED.becomes(true), OpenGames.swapSides(seat, seat.opponent()),
                    Event.of("swapped", seat).told(Audience.EVERYONE, Text.of("pie.swapped", seat, seat.opponent())));
        });
    }

    static boolean isTheMoment(Situation now) {
        return !now.recall(SWAPPED) && now.ask(OpenGames.OPENING_ENDS, now.state(OpenMatch.class));
    }
}
