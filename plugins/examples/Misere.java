// en: name = Misère
// en: about = Play to lose: whoever would win by the usual rules loses.
// en: outcome = {0} But in this match the winner and the loser change places.
// en: result = By the usual rules {0} would win, so in misère {0} loses.
// uk: name = Піддавки
// uk: about = Грайте на програш: хто за звичайними правилами виграв би, той програє.
// uk: outcome = {0} Але в цій партії переможець і переможений міняються місцями.
// uk: result = За звичайними правилами перемагає {0}, а в піддавках це поразка.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;

public class Misere implements HouseRule {
    @Override public RuleInfo info() { return RuleInfo.of("misere", OpenGames.ANY); }

    @Override public void amend(Amendments rules, Options options) {
        rules.requireTwoSeats();
        rules.reword("outcome", usual -> Text.of("misere.outcome", usual));
        rules.adjust(OpenGames.OUTCOME, (match, end, table) ->
                end.map(over -> new Status.Over(over.winners().stream().map(Seat::opponent).toList())));
        rules.draw((now, viewer) -> now.ask(OpenGames.OUTCOME, now.state(OpenMatch.class)),
                (end, scene) -> end.filter(over -> over.winners().size() == 1)
                        .map(over -> scene.withStatus(Text.of("misere.result", over.winners().get(0).opponent())))
                        .orElse(scene));
        // What the game thinks good is now bad.
        rules.adjust(OpenGames.PROMISE, (match, promise, table) -> move -> -promise.applyAsDouble(move));
        rules.adjust(OpenGames.PROSPECTS, (match, chance, table) ->
                chance.isPresent() ? OptionalDouble.of(1 - chance.getAsDouble()) : chance);
    }
}
