package org.arkush.paperwar.internal;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Terms;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.rules.Ruling;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Token;
import org.arkush.paperwar.Dot;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.WarTurn;
import org.arkush.paperwar.WarView;

/** The facts about a war that formulas can use. No formula runs on the armies before both are revealed. */
final class WarFacts {
    private static final int MAX_SHOTS = 100;
    private static final int MAX_HITS = 100;

    private WarFacts() {}

    static void publish(Facts<WarState, WarView> facts) {
        ofEachSide(facts);
        ofTurns(facts);
        ofShots(facts);
        ofKinds(facts);
        facts.about(PaperWar.OUTCOME)
                .onlyWhen(war -> !war.dots().isEmpty())
                .example("take-headquarters", "standard || enemy_headquarters == 0")
                .example("first-to-five", "standard || enemy_lost >= 5")
                .example("three-ahead", "standard || enemy_lost - lost >= 3");
    }

    private static void ofEachSide(Facts<WarState, WarView> facts) {
        facts.ofEachSide(Fact.number(
                "turn", seen -> Math.max(1, warIn(seen).turns().takenBy(seen.seat()))));
        facts.ofEachSide(Fact.number("units", seen -> living(seen, kind -> true)));
        ArmyOptions.forEachKind((name, kind) ->
                facts.ofEachSide(Fact.number(name, seen -> living(seen, kind::equals))));
        facts.ofEachSide(
                Fact.number("own_units", seen -> living(seen, kind -> kind.own().isPresent())));
        facts.ofEachSide(Fact.number(
                "lost",
                seen -> count(
                        warIn(seen).units(),
                        unit -> unit.destroyed() && unit.place().side().equals(seen.seat()))));
        facts.ofEachSide(
                Fact.number("fired", seen -> warIn(seen).dotsOf(seen.seat()).size()));
        facts.ofEachSide(Fact.number("hits", seen -> count(warIn(seen).dotsOf(seen.seat()), Dot::struck)));
        facts.ofEachSide(Fact.number(
                "misses_in_a_row", seen -> warIn(seen).missesInARow(seen.seat()).size()));
    }

    private static void ofTurns(Facts<WarState, WarView> facts) {
        turnTopic(PaperWar.SHOTS_IN_TURN, facts)
                .between(1, MAX_SHOTS)
                .example("tanks-shoot", "max(tanks, 1)")
                .example("last-stand", "units <= 3 ? 2 : standard");
        turnTopic(PaperWar.DOT_SIZE, facts)
                .between(1, PaperWarGame.WIDEST_DOT)
                .example("bomb", "planes > 0 && turn % 5 == 0 ? 24 : standard")
                .example("growing-dot", "min(standard + 2 * misses_in_a_row, 40)");
    }

    private static void ofShots(Facts<WarState, WarView> facts) {
        facts.about(PaperWar.EARNS_ANOTHER)
                .whose(Dot::shooter)
                .knowing(Fact.word("answer", WarFacts::answerTo)
                        .oneOf(terms -> List.of(PaperWar.MISS, PaperWar.HIT, PaperWar.DESTROYED)))
                .example("again-if-destroyed", "answer == 'destroyed'")
                .example("again-if-behind", "answer != 'miss' && units < enemy_units");
        withKindFacts(facts.about(PaperWar.HARMS), blow -> blow.unit().place().token())
                .whose(blow -> blow.dot().shooter())
                .knowing(Fact.number("damage", blow -> blow.unit().hits()))
                .knowing(Fact.length(
                        "distance",
                        blow -> blow.dot()
                                .printed()
                                .distanceTo(blow.unit().place().at())))
                .example("blast", "standard || (unit == 'infantry' && distance <= 15)")
                .example(
                        "headquarters-last",
                        "standard && (unit != 'headquarters' || enemy_units == enemy_headquarters)");
    }

    private static void ofKinds(Facts<WarState, WarView> facts) {
        withKindFacts(facts.about(PaperWar.HITS_TO_DESTROY), kind -> kind)
                .between(1, MAX_HITS)
                .example("armour", "unit == 'tank' ? 2 : standard")
                .example("big-and-tough", "width * height > 400 ? standard + 1 : standard");
        withKindFacts(facts.about(PaperWar.WORTH), kind -> kind)
                .example("headquarters-first", "unit == 'headquarters' ? standard + 1 : standard")
                .example("biggest-first", "int(width)");
    }

    private static Facts.Topic<WarTurn, WarState> turnTopic(
            Ruling<WarTurn, ?> question, Facts<WarState, WarView> facts) {
        return facts.about(question)
                .whose(WarTurn::shooter)
                .at(WarFacts::onceStarted)
                .onlyWhen(turn -> !((WarState) turn.war()).isWipedOut());
    }

    private static <Q> Facts.Topic<Q, WarState> withKindFacts(Facts.Topic<Q, WarState> topic, Function<Q, Token> kind) {
        return topic.knowing(Fact.word("unit", kind.andThen(Token::id)).oneOf(WarFacts::kindsOfUnit))
                .knowing(Fact.length("width", kind.andThen(Token::box).andThen(Box::width)))
                .knowing(Fact.length("height", kind.andThen(Token::box).andThen(Box::height)));
    }

    private static List<String> kindsOfUnit(Terms terms) {
        Stream<Token> others = terms.seats().stream()
                .flatMap(side -> Stream.concat(OwnUnits.kinds(side, terms), terms.ask(PaperWar.UNITS, side).stream()));
        return Stream.concat(ArmyOptions.standardKinds().stream(), others)
                .map(Token::id)
                .toList();
    }

    private static String answerTo(Dot dot) {
        if (dot.harmed().stream().anyMatch(Unit::destroyed)) {
            return PaperWar.DESTROYED;
        }
        return dot.struck() ? PaperWar.HIT : PaperWar.MISS;
    }

    private static int living(Facts.Seen<WarView> seen, Predicate<Token> kinds) {
        return count(
                warIn(seen).living(seen.seat()), unit -> kinds.test(unit.place().token()));
    }

    private static <T> int count(List<T> items, Predicate<T> wanted) {
        return (int) items.stream().filter(wanted).count();
    }

    private static WarState warIn(Facts.Seen<WarView> seen) {
        return (WarState) seen.view().war();
    }

    /** The first turn of a match has been counted since the set-up, and any other has yet to be. */
    private static WarState onceStarted(WarTurn turn) {
        return ((WarState) turn.war())
                .withTurns(
                        turns -> turns.takenBy(turn.shooter()) < turn.number() ? turns.passTo(turn.shooter()) : turns);
    }
}
