package org.arkush.seabattle.internal;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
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
import org.arkush.seabattle.Battle;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.Ship;
import org.arkush.seabattle.Shot;
import org.arkush.seabattle.Turn;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;

/** The facts about a battle that formulas can use. */
final class SeaFacts {
    private static final Question<?, ?, ?> TELLING = SeaBattle.ANSWER.in(SeaBattle.AnswerStage.TELLING);

    private SeaFacts() {}

    static void publish(Facts<BattleState, BattleView> facts) {
        facts.ofTheMatch(Fact.number("turn", seen -> Math.max(1, seen.view().turnsOf(seen.seat()))));
        facts.ofEachSide(Fact.numbers("afloat", SeaFacts::afloat).hiddenBy(TELLING));
        facts.ofEachSide(Fact.numbers("lost", SeaFacts::lost).hiddenBy(TELLING));
        facts.ofEachSide(Fact.words("afloat_kinds", SeaFacts::kindsAfloat)
                .oneOf(SeaFacts::kindsOfShip)
                .hiddenBy(TELLING));
        facts.ofEachSide(Fact.words("lost_kinds", SeaFacts::kindsLost)
                .oneOf(SeaFacts::kindsOfShip)
                .hiddenBy(TELLING));
        facts.ofEachSide(Fact.number("shots", seen -> calls(targets(seen).map(sea -> sea.shotsBy(seen.seat())))));
        facts.ofEachSide(Fact.number("hits", SeaFacts::hits).hiddenBy(TELLING));
        aboutTurns(facts);
        aboutShots(facts);
        aboutWinning(facts);
        aboutShips(facts);
    }

    private static void aboutTurns(Facts<BattleState, BattleView> facts) {
        facts.about(SeaBattle.SHOTS_IN_TURN)
                .whose(Turn::shooter)
                .at(SeaFacts::onceStarted)
                .between(1, Volleys.MAX_SHOTS)
                .example("big-ships", "size(afloat.filter(ship, ship >= 3)) + 1")
                .example("catch-up", "size(lost) > size(enemy_lost) ? standard + 1 : standard")
                .example("every-fifth", "turn % 5 == 0 ? standard + 2 : standard");
    }

    private static void aboutShots(Facts<BattleState, BattleView> facts) {
        facts.about(SeaBattle.EARNS_ANOTHER)
                .whose(Shot::shooter)
                .at(SeaFacts::onceAnswered)
                .knowing(Fact.word("answer", (Shot shot) -> heard(shot).kind())
                        .oneOf(terms -> List.of(Answer.MISS, Answer.HIT, Answer.SUNK))
                        .hiddenBy(TELLING))
                .knowing(Fact.word("sunk_kind", SeaFacts::kindSunk)
                        .oneOf(SeaFacts::kindsOfShip)
                        .hiddenBy(TELLING))
                .knowing(Fact.number("shots_in_turn", SeaFacts::callsInTurn))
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

    private static List<String> kindsAfloat(Facts.Seen<BattleView> seen) {
        return Fleet.leftOn(seen.view().chartOf(seen.seat()), seen.terms()).ships().stream()
                .map(Design::kind)
                .toList();
    }

    private static List<String> kindsLost(Facts.Seen<BattleView> seen) {
        BattleView.Chart own = seen.view().chartOf(seen.seat());
        return own.wrecks().stream().map(wreck -> own.identify(wreck).kind()).toList();
    }

    /** Goes by the wreck that the answer shows, so that a wounded ship's kind stays secret. */
    private static String kindSunk(Shot shot) {
        return heard(shot)
                .note()
                .wreck()
                .flatMap(wreck -> shot.target().shipAt(wreck.cells().get(0)))
                .map(Ship::kind)
                .orElse("");
    }

    private static int hits(Facts.Seen<BattleView> seen) {
        return targets(seen).mapToInt(sea -> hitsOn(sea, seen.seat())).sum();
    }

    private static int hitsOn(BattleView.Chart sea, Seat shooter) {
        Set<Cell> struck = new HashSet<>();
        sea.notes().stream()
                .flatMap(note -> note.clues().stream())
                .filter(clue -> clue.least() == clue.cells().size())
                .forEach(clue -> struck.addAll(clue.cells()));
        struck.retainAll(sea.shotsBy(shooter));
        return struck.size();
    }

    /** Every other sea, also those that are out. */
    private static Stream<BattleView.Chart> targets(Facts.Seen<BattleView> seen) {
        return seen.view().charts().stream().filter(sea -> !sea.owner().equals(seen.seat()));
    }

    private static int callsInTurn(Shot shot) {
        Battle battle = shot.before();
        return 1
                + calls(battle.enemiesOf(shot.shooter()).stream()
                        .map(enemy -> battle.sea(enemy).volley()));
    }

    /** How many calls made these shots, which are listed by sea. One call can fall on several seas. */
    private static int calls(Stream<List<Cell>> shotsBySea) {
        Map<Cell, Integer> calls = new HashMap<>();
        shotsBySea.forEach(
                shots -> shots.forEach(cell -> calls.merge(cell, Collections.frequency(shots, cell), Math::max)));
        return calls.values().stream().mapToInt(count -> count).sum();
    }

    /** Refuses a secret answer, since a rule may hide one without having declared that at set-up. */
    private static Answer heard(Shot shot) {
        return shot.answer()
                .filter(answer -> Viewer.SPECTATOR.mayKnow(answer.note().audience()))
                .orElseThrow(() -> new Refusal("sea-battle.unanswered"));
    }

    private static BattleState onceStarted(Turn turn) {
        BattleState battle = (BattleState) turn.battle();
        return battle.startingTurn(battle.hasBegun() ? battle.turns().passTo(turn.shooter()) : battle.turns(), 1);
    }

    private static BattleState onceAnswered(Shot shot) {
        BattleState after = ((BattleState) shot.before()).after(List.of(shot));
        return after.with(
                shot.owner(),
                after.sea(shot.owner()).noting(shot.answer().orElseThrow().note()));
    }

    /** The range of the ship's columns or rows, counted from 1. */
    private static IntSummaryStatistics spanOf(Piece ship, ToIntFunction<Cell> axis) {
        return ship.cells().stream().mapToInt(cell -> axis.applyAsInt(cell) + 1).summaryStatistics();
    }
}
