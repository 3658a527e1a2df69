// en: name = Misère
// en: about = The winner and the loser change places.
// en: outcome = Whoever would usually win, loses. Usually: {0}
// uk: name = Піддавки
// uk: about = Хто мав би виграти, той програє.
// uk: outcome = Хто за звичайними правилами виграв би, той програє. А звичайні такі: {0}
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
        // What the game thinks good is now bad.
        rules.adjust(OpenGames.PROMISE, (match, promise, table) -> move -> -promise.applyAsDouble(move));
        rules.adjust(OpenGames.PROSPECTS, (match, chance, table) ->
                chance.isPresent() ? OptionalDouble.of(1 - chance.getAsDouble()) : chance);
    }
}
