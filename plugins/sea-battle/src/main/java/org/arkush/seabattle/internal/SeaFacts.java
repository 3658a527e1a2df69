package org.arkush.seabattle.internal;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.rules.Question;
import org.arkush.seabattle.Answer;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Ship;
import org.arkush.seabattle.Shot;
import org.arkush.seabattle.Turn;

/** The facts about a battle that formulas can use. */
final class SeaFacts {
    private static final Question<?, ?, ?> TELLING = SeaBattle.ANSWER.in(SeaBattle.AnswerStage.TELLING);

    private SeaFacts() {}

    static void publish(Facts<BattleState, BattleView> facts) {
        facts.ofTheMatch(Fact.number("turn", seen -> Math.max(1, seen.view().turnsOf(seen.seat()))));
        facts.ofEachSide(Fact.numbers("afloat", SeaFacts::afloat).hiddenBy(TELLING));
        facts.ofEachSide(Fact.numbers("lost", SeaFacts::lost).hiddenBy(TELLING));
        facts.ofEachSide(Fact.number("shots", seen -> target(seen).shots().size()));
        facts.ofEachSide(Fact.number("hits", SeaFacts::hits).hiddenBy(TELLING));
        aboutTurns(facts);
        aboutShots(facts);
        aboutWinning(facts);
        aboutShips(facts);
    }

    private static void aboutTurns(Facts<BattleState, BattleView> facts) {
        facts.about(SeaBattle.SHOTS_IN_TURN)
                .whose(Turn::shooter)
                .at(turn -> ((BattleState) turn.battle()).startingVolleyOf(turn.shooter()))
                .between(1, Turns.MAX_SHOTS)
                .example("big-ships", "size(afloat.filter(ship, ship >= 3)) + 1")
                .example("catch-up", "size(lost) > size(enemy_lost) ? standard + 1 : standard")
                .example("every-fifth", "turn % 5 == 0 ? standard + 2 : standard");
    }

    private static void aboutShots(Facts<BattleState, BattleView> facts) {
        facts.about(SeaBattle.EARNS_ANOTHER)
                .whose(Shot::shooter)
                .at(SeaFacts::onceAnswered)
                .knowing(Fact.word("answer", SeaFacts::heard)
                        .oneOf(terms -> List.of(Answer.MISS, Answer.HIT, Answer.SUNK))
                        .hiddenBy(TELLING))
                .knowing(Fact.number(
                        "shots_in_turn", shot -> shot.target().volley().size() + 1))
                .knowing(Fact.number("column", shot -> shot.cell().column() + 1))
                .knowing(Fact.number("row", shot -> shot.cell().row() + 1))
                .example("only-sunk", "answer == 'sunk'")
                .example("three-at-most", "standard && shots_in_turn < 3")
                .example("only-behind", "standard && hits <= enemy_hits");
    }

    private static void aboutWinning(Facts<BattleState, BattleView> facts) {
        facts.about(SeaBattle.OUTCOME)
                .at(BattleState.class::cast)
                .onlyWhen(battle -> ((BattleState) battle).hasSeenAMove())
                .example("five-ships", "standard || size(enemy_lost) >= 5")
                .example("biggest-ship", "standard || max(enemy_lost + [0]) >= max(enemy_afloat + [0])")
                .example("lead", "standard || hits >= enemy_hits + 7");
    }

    private static void aboutShips(Facts<BattleState, BattleView> facts) {
        facts.about(SeaBattle.SINKS)
                .inSecret()
                .knowing(Fact.number("cells", Ship::size))
                .knowing(Fact.number("wounds", ship -> ship.hits().size()))
                .knowing(Fact.number("whole", ship -> ship.wholeCells().size()))
                .knowing(Fact.word("kind", Ship::kind).oneOf(SeaFacts::kindsOfShip))
                .example("two-hits", "standard || wounds >= 2")
                .example("over-half", "standard || wounds > whole");
        facts.about(SeaBattle.MAY_LIE)
                .inSecret()
                .knowing(Fact.number("cells", Piece::size))
                .knowing(Fact.number("left", ship -> spanOf(ship, Cell::column).getMin()))
                .knowing(Fact.number("right", ship -> spanOf(ship, Cell::column).getMax()))
                .knowing(Fact.number("top", ship -> spanOf(ship, Cell::row).getMin()))
                .knowing(Fact.number("bottom", ship -> spanOf(ship, Cell::row).getMax()))
                .example("level", "standard && (cells < 3 || top == bottom)")
                .example("off-the-shore", "standard && (cells < 3 || top > 1)");
    }

    /** Every kind of ship. A standard ship's kind is the empty string. */
    private static List<String> kindsOfShip(Terms terms) {
        Stream<String> own = terms.seats().stream()
                .flatMap(seat -> terms.get(SeaBattle.OWN_SHIPS, seat).stream())
                .map(OwnPiece::id);
        return Stream.concat(Stream.of(""), own).toList();
    }

    private static List<Integer> afloat(Facts.Seen<BattleView> seen) {
        return seen.view().chartOf(seen.seat()).sizesLeft(seen.terms());
    }

    private static List<Integer> lost(Facts.Seen<BattleView> seen) {
        return seen.view().chartOf(seen.seat()).wrecks().stream()
                .map(Piece::size)
                .toList();
    }

    private static int hits(Facts.Seen<BattleView> seen) {
        Set<Cell> struck = new HashSet<>();
        target(seen).notes().stream()
                .flatMap(note -> note.clues().stream())
                .filter(clue -> clue.least() == clue.cells().size())
                .forEach(clue -> struck.addAll(clue.cells()));
        struck.retainAll(target(seen).shots());
        return struck.size();
    }

    private static BattleView.Chart target(Facts.Seen<BattleView> seen) {
        return seen.view().chartOf(seen.seat().opponent());
    }

    /** The answer's kind. Refuses a secret answer, since a rule may hide one without having declared that at set-up. */
    private static String heard(Shot shot) {
        return shot.answer()
                .filter(answer -> Viewer.SPECTATOR.mayKnow(answer.note().audience()))
                .orElseThrow(() -> new Refusal("sea-battle.unanswered"))
                .kind();
    }

    private static BattleState onceAnswered(Shot shot) {
        BattleState after = ((BattleState) shot.before()).after(shot);
        Seat enemy = shot.shooter().opponent();
        return after.with(
                enemy, after.sea(enemy).noting(shot.answer().orElseThrow().note()));
    }

    /** The range of the ship's columns or rows, counted from 1. */
    private static IntSummaryStatistics spanOf(Piece ship, ToIntFunction<Cell> axis) {
        return ship.cells().stream().mapToInt(cell -> axis.applyAsInt(cell) + 1).summaryStatistics();
    }
}
