package org.arkush.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.options.Option;
import org.arkush.api.options.OptionType;
import org.arkush.api.options.Options;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.HouseRule;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Term;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Messages;
import org.arkush.engine.words.Words;

/** A game for tests: two to four players take pebbles in turn, and whoever takes the last one wins. */
public class Pebbles implements Game<Pebbles.Heap, Pebbles.Heap> {
    public static final Option<Integer> HEAP = Option.range("heap", 1, 99).orElse(10);
    public static final Option<List<Integer>> TAKES =
            Option.numbers("takes", 1, 9).orElse(List.of(1, 2, 3));
    public static final Term<Seat, String> MOTTO = Term.of("pebbles.motto", (seat, terms) -> "");

    public enum Stage {
        EARLY,
        LATE
    }

    public record Heap(int left, Seat next, Seat last) {}

    public static Action add(int pebbles) {
        return new Action.Change<>(
                Heap.class, (heap, table) -> Step.to(new Heap(heap.left() + pebbles, heap.next(), heap.last())));
    }

    /** A catalogue with this game in one plugin, and each extension in another. */
    public static Catalogue catalogue(Object... extensions) {
        Catalogue catalogue = Catalogue.EMPTY.with(plugin("pebbles", new Pebbles()));
        for (Object extension : extensions) {
            catalogue = catalogue.with(
                    plugin(extension instanceof HouseRule rule ? rule.info().id() : "bot", extension));
        }
        return catalogue;
    }

    public static HouseRule rule(String id, Consumer<Amendments> amendments) {
        return rule(RuleInfo.of(id, "pebbles"), amendments);
    }

    public static HouseRule rule(RuleInfo info, Consumer<Amendments> amendments) {
        return new HouseRule() {
            @Override
            public RuleInfo info() {
                return info;
            }

            @Override
            public void amend(Amendments rules, Options options) {
                amendments.accept(rules);
            }
        };
    }

    /** The English reason why this is refused. */
    public static String refusalOf(Runnable attempt) {
        Refusal refusal = catchThrowableOfType(Refusal.class, attempt::run);
        assertThat(refusal).as("a refusal").isNotNull();
        return new Words(Catalogue.EMPTY.messages(), Language.EN).say(refusal.reason());
    }

    private static Contribution plugin(String id, Object extension) {
        return new Contribution(new PluginId(id, "1.0.0"), List.of(extension), Messages.NONE, Map.of());
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("pebbles", List.of("take"), HEAP, TAKES).withSeats(2, 4);
    }

    @Override
    public void check(Terms terms) {
        if (!terms.get(TAKES).contains(1)) {
            throw new Refusal(Text.verbatim("The last pebble could not be taken."));
        }
    }

    @Override
    public List<Text> explain(Terms terms) {
        return List.of();
    }

    @Override
    public Heap start(Table table) {
        return new Heap(table.get(HEAP), table.first(), table.first());
    }

    @Override
    public Step<Heap> play(Heap heap, Seat seat, Move move, Table table) {
        int taken = move.says("random")
                ? table.dice("take").pick(table.get(TAKES))
                : new OptionType.Range(1, 3).parse(move.details());
        Event event =
                Event.of("taken", seat).with("count", taken).told(Audience.EVERYONE, Text.verbatim("took " + taken));
        return Step.to(
                new Heap(heap.left() - taken, after(seat, table), seat),
                new Move("take", Integer.toString(taken)),
                event);
    }

    @Override
    public Step<Heap> withdraw(Heap heap, Seat seat, Table table) {
        return Step.to(heap.next().equals(seat) ? new Heap(heap.left(), after(seat, table), heap.last()) : heap);
    }

    @Override
    public Status status(Heap heap, Table table) {
        return heap.left() <= 0 ? Status.wonBy(heap.last()) : Status.awaiting(heap.next());
    }

    @Override
    public Heap view(Heap heap, Viewer viewer, Terms terms) {
        return heap;
    }

    @Override
    public Scene draw(Heap heap, Terms terms) {
        return Scene.of()
                .with(Prompt.of(
                                "take",
                                Text.verbatim("Take"),
                                new Input.Choice(List.of(new Input.Choice.Item("1", Text.verbatim("1")))))
                        .inPlainSight());
    }

    private static Seat after(Seat seat, Table table) {
        return table.playing().stream()
                .filter(other -> other.compareTo(seat) > 0)
                .findFirst()
                .orElse(table.playing().get(0));
    }
}
