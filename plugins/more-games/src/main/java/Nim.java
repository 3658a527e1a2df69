// en: name = Nim
// en: about = Take as many coins as you like, but only from one row. Mind the last one.
// en: rules.play = Coins in each row: {0}. Take turns to take {1, plural, =0 {as many as you like, and at least one,}
// en: one {one coin} other {from 1 to # coins}} from one row.
// en: rules.outcome = Whoever takes the last coin {2, select, wins {wins} other {loses}}.
// en: option.rows = Coins in each row
// en: option.most = Most coins at a time (0 for no limit)
// en: option.last = Whoever takes the last coin
// en: option.last.loses = loses
// en: option.last.wins = wins
// en: verb.take = take 2 3 — take three coins from row 2
// en: take = Take
// en: take.how = Choose a coin, to take it and all that follow it in its row.
// en: take.told = {0} takes {2, select, 1 {one coin} other {{2} coins}} from row {1}.
// en: take.refused = “{0}” cannot be played. Name a row, and then a number of its coins that you may take.
// en: guide.1.take = Take turns to cross out coins at the end of one row. Each coin shows the number of its row.
// en: guide.2.end = The last coin decides the match, so count ahead to see who will have to take it.
// uk: name = Нім
// uk: about = Беріть скільки завгодно монет, але лише з одного ряду. Стежте за останньою.
// uk: rules.play = Монет у кожному ряду: {0}. По черзі беріть з одного ряду
// uk: {1, plural, =0 {скільки завгодно монет, але хоча б одну} one {одну монету} few {від 1 до # монет}
// uk: many {від 1 до # монет} other {від 1 до # монет}}.
// uk: rules.outcome = Хто бере останню монету, той {2, select, wins {виграє} other {програє}}.
// uk: option.rows = Монет у кожному ряду
// uk: option.most = Найбільше монет за раз (0 — без обмежень)
// uk: option.last = Хто бере останню монету
// uk: option.last.loses = програє
// uk: option.last.wins = виграє
// uk: verb.take = take 2 3 — узяти три монети з ряду 2
// uk: take = Узяти
// uk: take.how = Виберіть монету, щоб узяти її та всі наступні в її ряду.
// uk: take.told = {0} бере {2, select, 1 {одну монету} 2 {2 монети} 3 {3 монети} 4 {4 монети} other {{2} монет}} з ряду
// uk: {1}.
// uk: take.refused = Хід «{0}» неможливий. Назвіть ряд, а тоді дозволену кількість його монет.
// uk: guide.1.take = По черзі закреслюйте монети в кінці одного ряду. На кожній монеті — номер її ряду.
// uk: guide.2.end = Усе вирішує остання монета, тож рахуйте наперед, кому вона дістанеться.
// twenty-coins.toml: name.en = "Twenty coins"
// twenty-coins.toml: name.uk = "Двадцять монет"
// twenty-coins.toml: description.en = "Take one, two or three coins at a time. Whoever takes the last one wins."
// twenty-coins.toml: description.uk = "Беріть по одній, дві чи три монети. Хто забере останню, той виграв."
// twenty-coins.toml: base = "nim"
// twenty-coins.toml: options = { rows = "20", most = 3, last = "wins" }
import java.util.*;
import java.util.stream.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;

public class Nim extends OpenGame<Nim.Coins> {
    enum Last {
        LOSES,
        WINS
    }

    static final Option<List<Integer>> ROWS = Option.numbers("rows", 1, 20, 6).orElse(List.of(5, 7, 9));
    static final Option<Integer> MOST = Option.range("most", 0, 20).orElse(0);
    static final Option<Last> LAST = Option.choice("last", Last.class).orElse(Last.LOSES);

    /** The coins that are left in each row, and the rules of taking them. */
    record Coins(List<List<Cell>> rows, int most, Last last) {}

    @Override
    public GameInfo info() {
        return GameInfo.of("nim", List.of("take"), ROWS, MOST, LAST)
                .withCategory(GameCategory.PUZZLES)
                .withAge(6)
                .withMinutes(3);
    }

    /** An extra move is no help here. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {}

    @Override
    protected Paper paper(Terms terms) {
        return Paper.counters(terms.get(ROWS));
    }

    @Override
    protected Coins begin(Paper paper, Terms terms) {
        Iterator<Cell> coins = paper.grid().cells().iterator();
        var rows = terms.get(ROWS).stream()
                .map(length -> Stream.generate(coins::next).limit(length).toList());
        return new Coins(rows.toList(), terms.get(MOST) == 0 ? 20 : terms.get(MOST), terms.get(LAST));
    }

    @Override
    protected List<ListedMove> moves(Coins now, Seat side) {
        List<ListedMove> moves = new ArrayList<>();
        for (int row = 1; row <= now.rows().size(); row++) {
            List<Cell> coins = now.rows().get(row - 1);
            for (int count = 1; count <= Math.min(coins.size(), now.most()); count++) {
                Piece taken = new Piece(coins.subList(coins.size() - count, coins.size()));
                moves.add(ListedMove.of("take", taken).typedAs(row + " " + count));
            }
        }
        return moves;
    }

    @Override
    protected Coins after(Coins now, Seat side, ListedMove taken) {
        var rows = now.rows().stream()
                .map(row -> Immutables.only(row, coin -> !taken.cells().contains(coin)));
        return new Coins(rows.toList(), now.most(), now.last());
    }

    @Override
    protected Status.Over whenStuck(Coins now, Seat side, List<Seat> playing) {
        return now.last() == Last.LOSES ? Status.wonBy(side) : super.whenStuck(now, side, playing);
    }
}
