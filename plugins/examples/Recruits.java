// en: name = Recruits
// en: about = Each side begins with only a headquarters, and buys the rest of its army in secret for 16 coins.
// en: verb.buy = buy UNIT — add a unit to your army; “buy nothing” gives all the coins back
// en: buy = Buy
// en: buy.how = Buy units before you place them. Coins left: {0}.
// en: price = {0} for {1}
// en: nothing = Sell all
// en: bought = {0} has {1, plural, one {# coin} other {# coins}} left.
// en: cannot = You cannot buy “{0}” now.
// uk: name = Новобранці
// uk: about = Кожен починає з самим штабом, а решту війська потай купує за 16 монет.
// uk: verb.buy = buy ФІГУРА — додати фігуру до війська; «buy nothing» повертає всі монети
// uk: buy = Купити
// uk: buy.how = Купіть фігури, перш ніж їх розставляти. Лишилося монет: {0}.
// uk: price = {0} за {1}
// uk: nothing = Продати все
// uk: bought = {0} має ще {1, plural, one {# монету} few {# монети} many {# монет} other {# монети}}.
// uk: cannot = Зараз не можна купити «{0}».
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.options.*;
import org.arkush.api.rules.*;
import org.arkush.api.scene.*;
import org.arkush.api.sheet.*;
import org.arkush.paperwar.*;

public class Recruits implements HouseRule {
    static final int COINS = 16;
    // The smaller a unit is, the harder it is to hit, and the more it costs.
    static final List<Token> BY_PRICE = List.of(PaperWar.PLANE, PaperWar.TANK, PaperWar.INFANTRY);

    @Override public RuleInfo info() { return RuleInfo.of("recruits", PaperWar.ID); }

    @Override public void amend(Amendments rules, Options options) {
        rules.strikeOut("army");
        rules.replace(PaperWar.UNITS, side -> List.of(PaperWar.HEADQUARTERS));
        PaperWar.addSetUpStep(rules, "buy", Recruits::shop, (side, move, now) -> {
            List<Token> army = move.says("nothing") ? now.ask(PaperWar.UNITS, side) : Immutables.plus(armyOf(side, now),
                    onSale(side, now).stream().filter(kind -> move.says(kind.id())).findFirst()
                            .orElseThrow(() -> new Refusal("recruits.cannot", move.details())));
            Text told = Text.of("recruits.bought", side, coinsLeft(army));
            return List.of(PaperWar.enlist(side, army), Event.of("bought", side).told(Audience.only(side), told));
        });
        rules.advise(bot -> bot.prompt("buy").map(buy -> buy.suggest(bot.dice())).filter(move -> !move.says("nothing")));
    }

    static List<Prompt> shop(Seat side, Situation now) {
        int coins = coinsLeft(armyOf(side, now));
        List<Input.Choice.Item> items = new ArrayList<>();
        onSale(side, now).forEach(kind -> items.add(
                new Input.Choice.Item(kind.id(), Text.of("recruits.price", kind.name(), priceOf(kind)))));
        if (items.isEmpty()) items.add(new Input.Choice.Item("nothing", Text.of("recruits.nothing")));
        return List.of(Prompt.of("buy", Text.of("recruits.buy", coins), new Input.Choice(items)));
    }

    static List<Token> onSale(Seat side, Situation now) {
        return Immutables.only(BY_PRICE, kind -> priceOf(kind) <= coinsLeft(armyOf(side, now)));
    }

    static List<Token> armyOf(Seat side, Situation now) { return now.state(War.class).armyOf(side, now).tokens(); }

    static int coinsLeft(List<Token> army) { return COINS - army.stream().mapToInt(Recruits::priceOf).sum(); }

    static int priceOf(Token kind) { return BY_PRICE.contains(kind) ? 2 + BY_PRICE.indexOf(kind) : 0; }
}
