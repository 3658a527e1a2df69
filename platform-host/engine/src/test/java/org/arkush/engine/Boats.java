package org.arkush.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.options.OwnPiece;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/**
 * A game for tests of what players can change with no code. {@code fire} sinks the next seat's first boat, and {@code
 * miss} sinks nothing.
 */
public class Boats implements Game<Boats.Sea, Boats.Sea> {
    public static final Option<List<Integer>> FLEET =
            Option.numbersOrNone("fleet", 1, 9).orElse(List.of(4, 3, 2));
    public static final Option<Integer> TIDE = Option.range("tide", 0, 9).orElse(0);
    public static final Option<Integer> OARS = Option.range("oars", 0, 9).orElse(2);
    public static final Option<Integer> COUNT = Option.range("count", 0, 9).orElse(1);
    public static final Option<MarkedPiece> SHAPE = Option.shape("shape").requiredFrom(MarkedPiece.read("XH"));
    public static final Option<Drawing> FLAG =
            Option.drawing("flag", piece -> new Box(0, 0, 20, 10), List.of()).orElse(Drawing.NONE);
    public static final Option<List<OwnPiece>> RAFTS = Option.pieces("rafts", COUNT, SHAPE, FLAG);

    public static final Ruling<Seat, Integer> SHOTS_IN_TURN = Ruling.of("boats.shots-in-turn", (seat, table) -> 1);
    public static final Ruling<Shot, Boolean> EARNS_ANOTHER = Ruling.of("boats.earns-another", (shot, table) -> false);
    public static final Ruling<Shot, String> ANSWER = Ruling.of("boats.answer", (shot, table) -> shot.answer());
    public static final Ruling<Sea, Optional<Status.Over>> OUTCOME = Ruling.of(
            "boats.outcome",
            (sea, table) -> table.seats().stream()
                    .filter(seat -> sea.afloat(after(seat, table)).isEmpty())
                    .findFirst()
                    .map(seat -> new Status.Over(List.of(seat))));

    /** Play never asks this one. */
    public static final Term<Seat, Double> RANGE = Term.of("boats.range", (seat, terms) -> 2.5);

    /** Only the view asks this one, of a boat's size. */
    public static final Term<Integer, Boolean> SHOWN = Term.of("boats.shown", (size, terms) -> true);

    public record Shot(Seat seat, String answer) {}

    public record Sea(List<List<Integer>> fleets, Seat mover, int shots, int turns) {
        List<Integer> afloat(Seat seat) {
            return fleets.get(seat.number() - 1);
        }
    }

    /** A catalogue with this game and these rules. */
    public static Catalogue catalogue(HouseRule... rules) {
        return catalogue(new Boats(), Messages.NONE, rules);
    }

    public static Catalogue catalogue(Boats game, Messages messages, HouseRule... rules) {
        return Catalogue.EMPTY.with(new Contribution(
                new PluginId("boats", "1.0.0"),
                Stream.<Object>concat(Stream.of(game), Stream.of(rules)).toList(),
                messages,
                Map.of()));
    }

    /** Takes each setting as {@code KEY=VALUE}. */
    public static Proposal proposal(String... settings) {
        return Proposal.of("boats")
                .with(
                        List.of(),
                        Stream.of(settings)
                                .map(RecordReader::keyAndValue)
                                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public static Setup setup(String... settings) {
        return Setup.of(proposal(settings), catalogue());
    }

    public static String say(Text text) {
        return new Words(Catalogue.EMPTY.messages(), Language.EN).say(text);
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("boats", List.of("fire", "miss"), TIDE)
                .withSeats(2, 3)
                .withEachSeatsOwn(FLEET, OARS, RAFTS)
                .withQuestionsIn(Boats.class);
    }

    @Override
    public void check(Terms terms) {
        terms.seats().stream()
                .flatMap(seat -> terms.get(RAFTS, seat).stream())
                .filter(raft -> raft.get(SHAPE).place().size() > 9)
                .forEach(raft -> {
                    throw raft.refusal(SHAPE, Text.verbatim("It would sink."));
                });
    }

    @Override
    public List<Text> explain(Terms terms) {
        return terms.seats().stream()
                .map(seat -> Text.verbatim("Fleet " + fleetOf(seat, terms)))
                .toList();
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        if (terms.get(TIDE) == 0) {
            start.give(FLEET, Immutables.joined(terms.get(FLEET), Collections.nCopies(start.bySize(1, 2, 2), 1)));
        }
    }

    @Override
    public void publish(Facts<Sea, Sea> facts) {
        facts.ofEachSide(Fact.numbers("afloat", seen -> seen.view().afloat(seen.seat())));
        facts.ofTheMatch(Fact.number(
                "turn", seen -> seen.view().turns() / seen.terms().seats().size() + 1));
        facts.about(SHOTS_IN_TURN).between(1, 20);
        facts.about(EARNS_ANOTHER)
                .whose(Shot::seat)
                .knowing(Fact.word("answer", Shot::answer).hiddenBy(ANSWER));
        facts.about(SHOWN).knowing(Fact.number("cells", size -> size)).inSecret();
    }

    @Override
    public Sea start(Table table) {
        return new Sea(table.seats().stream().map(seat -> fleetOf(seat, table)).toList(), table.first(), 0, 0);
    }

    @Override
    public List<Action> opening(Sea sea, Table table) {
        return List.of(new Action.Change<>(Sea.class, Boats::load));
    }

    @Override
    public Step<Sea> play(Sea sea, Seat seat, Move move, Table table) {
        boolean sinks =
                move.verb().equals("fire") && !sea.afloat(after(seat, table)).isEmpty();
        List<List<Integer>> fleets = new ArrayList<>(sea.fleets());
        if (sinks) {
            List<Integer> target = sea.afloat(after(seat, table));
            fleets.set(after(seat, table).number() - 1, target.subList(1, target.size()));
        }
        Shot shot = new Shot(seat, sinks ? "sunk" : "miss");
        return Step.to(
                new Sea(fleets, seat, sea.shots(), sea.turns()),
                Event.of(shot.answer(), seat).told(Audience.EVERYONE, Text.verbatim(table.ask(ANSWER, shot))),
                new Action.Change<>(Sea.class, (now, same) -> spend(now, shot, same)));
    }

    @Override
    public Step<Sea> withdraw(Sea sea, Seat seat, Table table) {
        return Step.to(new Sea(sea.fleets(), table.playing().get(0), 1, sea.turns()));
    }

    @Override
    public Status status(Sea sea, Table table) {
        return table.ask(OUTCOME, sea).map(Status.class::cast).orElseGet(() -> Status.awaiting(sea.mover()));
    }

    @Override
    public Sea view(Sea sea, Viewer viewer, Terms terms) {
        return new Sea(
                sea.fleets().stream()
                        .map(fleet -> fleet.stream()
                                .filter(size -> terms.ask(SHOWN, size))
                                .toList())
                        .toList(),
                sea.mover(),
                sea.shots(),
                sea.turns());
    }

    @Override
    public Scene draw(Sea sea, Terms terms) {
        return Scene.of()
                .with(Prompt.of("fire", Text.of("boats.fire"), new Input.None()).inPlainSight());
    }

    private static Step<Sea> spend(Sea sea, Shot shot, Table table) {
        int left = sea.shots() - (table.ask(EARNS_ANOTHER, shot) ? 0 : 1);
        return left > 0
                ? Step.to(new Sea(sea.fleets(), sea.mover(), left, sea.turns()))
                : Step.to(
                        new Sea(sea.fleets(), after(sea.mover(), table), 0, sea.turns() + 1),
                        new Action.Change<>(Sea.class, Boats::load));
    }

    private static Step<Sea> load(Sea sea, Table table) {
        return Step.to(new Sea(sea.fleets(), sea.mover(), table.ask(SHOTS_IN_TURN, sea.mover()), sea.turns()));
    }

    private static List<Integer> fleetOf(Seat seat, Terms terms) {
        return Stream.concat(
                        terms.get(FLEET, seat).stream(),
                        terms.get(RAFTS, seat).stream()
                                .flatMap(raft ->
                                        Collections.nCopies(
                                                raft.get(COUNT),
                                                raft.get(SHAPE).place().size())
                                                .stream()))
                .toList();
    }

    private static Seat after(Seat seat, Terms terms) {
        return terms.seats().get(seat.number() % terms.seats().size());
    }
}
