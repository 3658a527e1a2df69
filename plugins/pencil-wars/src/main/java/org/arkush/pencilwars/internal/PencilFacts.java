package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Terms;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Recruit;
import org.arkush.pencilwars.SkirmishView;
import org.arkush.pencilwars.Soldier;

/** The facts about pencil wars that formulas can use, with example formulas. */
final class PencilFacts {
    private static final int MAX_ORDERS = 100;
    private static final int MAX_DAMAGE = 100;

    private PencilFacts() {}

    static void publish(Facts<SkirmishState, SkirmishView> facts) {
        publishTheMatch(facts);
        facts.about(PencilWars.OPENING_ATTACKS).between(0, MAX_ORDERS).example("younger-opens", "seat == 2 ? 5 : 1");
        facts.about(PencilWars.ORDERS_UNSEEN).example("first-hides", "seat == 1");
        facts.about(PencilWars.MOVES_IN_TURN)
                .between(0, MAX_ORDERS)
                .example("losers-run", "sum(health) < sum(enemy_health) ? standard : 2")
                .example("mud", "turn % 3 == 0 ? 0 : standard");
        facts.about(PencilWars.ATTACKS_IN_TURN)
                .between(0, MAX_ORDERS)
                .example("warming-up", "min(standard, turn)")
                .example("revenge", "min(standard, 2 + fallen)");
        aboutSoldiers(facts.about(PencilWars.DAMAGE), strike -> strike.attack().by())
                .whose(strike -> strike.attack().by().side())
                .knowing(Fact.length(
                        "distance",
                        strike -> strike.attack()
                                .by()
                                .at()
                                .distanceTo(Sheet.mirror(strike.attack().aim()))))
                .between(1, MAX_DAMAGE)
                .example("last-stand", "alive == 1 ? standard + 2 : standard")
                .example("close-blows", "distance <= 25 ? standard + 1 : standard")
                .example("late-blows", "turn > 5 ? standard * 2 : standard");
        aboutSoldiers(facts.about(PencilWars.MAY_STAND), soldier -> soldier)
                .whose(Soldier::side)
                .inSecret()
                .example("river", "standard && (from_top < 90 || from_top > 120)")
                .example("archers-back", "standard && (troop != 'a' || from_fold > 70)");
        aboutSoldiers(facts.about(PencilWars.WORTH), soldier -> soldier)
                .example("archers-first", "troop == 'a' ? 2 : standard");
        facts.about(PencilWars.STAYS_HIDDEN).knowing(landmark(token -> token)).example("hidden-landmarks", "true");
        facts.about(PencilWars.LANDMARK_WORTH).knowing(landmark(Placed::token)).example("spare-landmarks", "0");
        facts.about(PencilWars.OUTCOME)
                .at(SkirmishState.class::cast)
                .example("first-death", "standard || enemy_fallen > fallen")
                .example("big-lead", "standard || sum(health) >= 2 * sum(enemy_health)")
                .example("hold-out", "standard || (seat == 2 && turn >= 8 && alive > 0)");
    }

    private static void publishTheMatch(Facts<SkirmishState, SkirmishView> facts) {
        facts.ofTheMatch(
                Fact.number("turn", seen -> ((SkirmishState) seen.view().skirmish()).turnOf(seen.seat())));
        facts.ofTheMatch(Fact.number("folds", seen -> seen.view().skirmish().folds()));
        facts.ofTheMatch(
                Fact.number("quiet_folds", seen -> seen.view().skirmish().quietFolds()));
        facts.ofEachSide(Fact.numbers(
                "health",
                seen -> soldiersOf(seen)
                        .filter(Soldier::isAlive)
                        .map(Soldier::health)
                        .toList()));
        facts.ofEachSide(countOf("alive", Soldier::isAlive));
        facts.ofEachSide(countOf("fallen", soldier -> !soldier.isAlive()));
        facts.ofEachSide(countOf("lame", soldier -> soldier.isAlive() && soldier.lame()));
        facts.ofEachSide(countOf("disarmed", soldier -> soldier.isAlive() && soldier.armTurns() > 0));
    }

    private static <Q> Facts.Topic<Q, SkirmishState> aboutSoldiers(
            Facts.Topic<Q, SkirmishState> topic, Function<Q, Soldier> soldier) {
        return topic.knowing(Fact.word("soldier", soldier.andThen(Soldier::id))
                        .oneOf(terms -> recruitsIn(terms).map(Recruit::id).toList()))
                .knowing(Fact.word("troop", soldier.andThen(each -> troopOf(each.recruit())))
                        .oneOf(PencilFacts::troopsIn))
                .knowing(Fact.number("soldier_health", soldier.andThen(Soldier::health)))
                .knowing(Fact.length(
                        "from_fold", soldier.andThen(each -> Math.abs(each.at().x() - Sheet.FOLD))))
                .knowing(Fact.length(
                        "from_top", soldier.andThen(each -> each.at().y())));
    }

    private static <Q> Fact<Q> landmark(Function<Q, Token> token) {
        return Fact.word("landmark", token.andThen(Token::id))
                .oneOf(terms -> terms.seats().stream()
                        .flatMap(side -> terms.ask(PencilWars.LANDMARKS, side).stream())
                        .map(Token::id)
                        .toList());
    }

    private static Stream<Recruit> recruitsIn(Terms terms) {
        return terms.seats().stream().flatMap(side -> terms.ask(PencilWars.ARMY, side).stream());
    }

    /** Includes standard troops that no army has, so that a formula stays valid when a variant's counts are changed. */
    private static List<String> troopsIn(Terms terms) {
        return Stream.concat(
                        TroopOptions.ALL.stream().map(TroopOptions::initial),
                        recruitsIn(terms).map(PencilFacts::troopOf))
                .toList();
    }

    private static String troopOf(Recruit recruit) {
        return recruit.troop()
                .own()
                .map(OwnPiece::id)
                .orElseGet(() -> recruit.id().replaceFirst("[0-9]+$", ""));
    }

    private static Fact<Facts.Seen<SkirmishView>> countOf(String name, Predicate<Soldier> counted) {
        return Fact.number(name, seen -> (int) soldiersOf(seen).filter(counted).count());
    }

    private static Stream<Soldier> soldiersOf(Facts.Seen<SkirmishView> seen) {
        return seen.view().skirmish().soldiers().stream()
                .filter(soldier -> soldier.side().equals(seen.seat()));
    }
}
