package org.arkush.engine.referee;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.rulebook.RuleMove;
import org.arkush.engine.setup.Assumptions;
import org.arkush.engine.setup.ForwardingTerms;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Spelling;
import org.jspecify.annotations.Nullable;

/** Runs the matches of one set-up and seed. It keeps nothing between calls. */
public final class Referee {
    private static final int NO_SEAT = 0;
    private static final Move TIMEOUT = Move.of("timeout");
    private static final Move RESIGN_ON_TIME = Move.of("resign timeout");

    private final Setup setup;
    private final Seed seed;
    private final DiceSource diceSource;
    private final Seat first;
    private final Game<Object, Object> game;
    private final PluginId plugin;
    private final Requests requests;
    private final Terms terms;

    public Referee(Setup setup, Seed seed) {
        this(setup, seed, DiceSource.of(seed));
    }

    private Referee(Setup setup, Seed seed, DiceSource diceSource) {
        this.setup = setup;
        this.seed = seed;
        this.diceSource = diceSource;
        this.first = setup.chosenFirst()
                .orElseGet(() -> seed.dice("first", NO_SEAT, 0).pick(setup.seats()));
        this.terms = new ForwardingTerms(setup, first);
        this.game = setup.game().game();
        this.plugin = setup.game().plugin();
        this.requests = new Requests(ownVerbs().keySet(), new Takebacks(this), setup);
    }

    /** Returns a referee for the same match and the same first seat, with other dice. */
    public Referee with(DiceSource other) {
        return new Referee(setup, seed, other);
    }

    public Setup setup() {
        return setup;
    }

    public Seed seed() {
        return seed;
    }

    /** The seat that begins, by choice or by lot. */
    public Seat first() {
        return first;
    }

    public Position start() {
        WorkingCopy copy = copy(null, "start", NO_SEAT, 0);
        copy.setState(PluginFault.guard(plugin, () -> game.start(copy)));
        new ActionRunner(setup.rulebook(), copy, Move.of(""))
                .run(
                        plugin,
                        () -> Immutables.joined(
                                List.of(Event.matchStarts()), game.opening(copy.state(Object.class), copy)));
        return copy.toPosition(Map.of());
    }

    /** Plays a move, or throws a {@link Refusal}. */
    public Played play(Position before, Seat seat, Move move) {
        requireInPlay(before, seat);
        if (isTimeout(move)) {
            throw new Refusal("move.timeout");
        } else if (requests.covers(before, move.verb())) {
            return requests.play(before, seat, move);
        }
        requireOpen(before, seat, move);
        return requests.afterMove(apply(before, seat, move), before);
    }

    /** Plays a move from a record or the store, which unlike a player's may be a {@link #timeout} or a {@link Verdict}. */
    public Played replay(Position before, Seat seat, Move move) {
        if (Verdict.isMadeBy(move)) {
            requireInPlay(before, seat);
            return Verdict.play(before, seat, move);
        } else if (!isTimeout(move)) {
            return play(before, seat, move);
        }
        requireInPlay(before, seat);
        return requests.afterMove(apply(before, seat, move), before);
    }

    /** The move by which a seat loses on time. It is spelt otherwise if the game or a rule has taken its verb. */
    public Move timeout() {
        return ownVerbs().containsKey(TIMEOUT.verb()) ? RESIGN_ON_TIME : TIMEOUT;
    }

    boolean isTimeout(Move move) {
        return (move.equals(TIMEOUT) || move.equals(RESIGN_ON_TIME)) && move.equals(timeout());
    }

    /** Whether the seat may ask the others for this now. */
    public boolean mayAsk(Position position, Seat seat, Request.Kind kind) {
        return !position.status().isOver()
                && position.playing().contains(seat)
                && requests.covers(position, kind.verb())
                && requests.obstacle(position, seat, kind).isEmpty();
    }

    /** Plays a move of the game or of a house rule, without recording it for undo. */
    Played simulate(Position before, Seat seat, Move move) {
        requireInPlay(before, seat);
        requireOpen(before, seat, move);
        return apply(before, seat, move);
    }

    /** Applies a move without checking that the seat may use its verb now. */
    Played apply(Position before, Seat seat, Move move) {
        WorkingCopy copy = copy(before, "move", seat.number(), before.movesMadeBy(seat));
        ActionRunner resolution = new ActionRunner(setup.rulebook(), copy, move);
        RuleMove ruleMove = setup.rulebook().moves().get(move.verb());
        if (ruleMove != null) {
            if (setup.game().isOpen()
                    && !move.details().isEmpty()
                    && rulePrompts(before, seat).stream()
                            .noneMatch(prompt -> prompt.verb().equals(move.verb()) && !prompt.secret())) {
                copy.markSecretRead();
            }
            resolution.run(ruleMove.rule().plugin(), () -> ruleMove.play().play(seat, move, copy));
        } else if (isTimeout(move)) {
            // The cue lets a rule that reacts to a resignation treat this as one.
            resolution.run(plugin, () -> Immutables.plus(leave(copy, seat, "timed-out"), Event.cue("resigned", seat)));
        } else if (move.verb().equals(Move.RESIGN.verb())) {
            move.requireNoDetails();
            resolution.run(plugin, () -> leave(copy, seat, "resigned"));
        } else {
            resolution.run(
                    plugin,
                    () -> List.of(
                            new Action.Change<>(Object.class, (state, table) -> game.play(state, seat, move, table))));
        }
        setup.rulebook().formulas().probeTerms(copy);
        Position after = copy.toPosition(before.countsAfter(seat));
        // Each formula's failure is told once, and one at the start with the first move.
        int told = before.moveCounts().isEmpty() ? 0 : before.failures().size();
        List<Event> events = after.failures().size() == told
                ? resolution.events()
                : Immutables.joined(
                        resolution.events(),
                        after.failures().subList(told, after.failures().size()));
        return new Played(seat, resolution.recorded(), events, after, Played.Effect.MOVE);
    }

    /** The seat with this number, or a refusal. */
    public Seat seat(int number) {
        if (number < 1 || number > setup.seats().size()) {
            throw new Refusal("move.no-seat", number, setup.seats().size());
        }
        return setup.seats().get(number - 1);
    }

    /** Every verb of this match with its line of help: the game's, the rules', and those that every game has. */
    public Map<String, Text> verbs() {
        Map<String, Text> verbs = ownVerbs();
        verbs.put(Move.RESIGN.verb(), Text.of("verb.resign"));
        Requests.VERBS.forEach(verb -> verbs.putIfAbsent(verb, Text.of("verb." + verb)));
        return verbs;
    }

    /** Returns the verbs of the game and its house rules, without those that every game has. */
    public Map<String, Text> ownVerbs() {
        Map<String, Text> verbs = new LinkedHashMap<>();
        setup.game()
                .info()
                .verbs()
                .forEach(verb -> verbs.put(verb, Text.of(setup.game().id() + ".verb." + verb)));
        setup.rulebook()
                .moves()
                .forEach((verb, move) -> verbs.put(verb, Text.of(move.rule().id() + ".verb." + verb)));
        return verbs;
    }

    /** Returns the viewer in this seat, or a spectator, who may know everything if the match is over. */
    public static Viewer viewer(Position position, Optional<Seat> seat) {
        return new Viewer(seat, position.status().isOver());
    }

    public Object view(Position position, Viewer viewer) {
        return PluginFault.guard(
                plugin,
                () -> position.state() instanceof OpenMatch match
                        ? OpenView.at(match, viewer, copy(position, "draw", NO_SEAT, 0))
                        : game.view(position.state(), viewer, terms));
    }

    /** Returns a table on which a bot may ask rulings. It has a view for its state, no memories, and the bot's dice. */
    public Table blindTable(Object view, Dice dice) {
        WorkingCopy copy = with(roll -> dice).copy(null, "bot", NO_SEAT, 0);
        copy.setState(view);
        return copy;
    }

    /** The game's scene with the rules' drawings on it, and only the prompts that the viewer may answer now. */
    public Scene scene(Position position, Viewer viewer) {
        Object view = view(position, viewer);
        Scene drawn = PluginFault.guard(plugin, () -> game.draw(view, terms));
        Scene scene = withRules(new Assumptions(setup).applyTo(drawn), position, viewer);
        return position.request()
                .map(request -> Requests.asking(request, scene, position, viewer))
                .orElseGet(() -> withResultExplained(scene, position));
    }

    /** The paper alone does not show why somebody has won by a formula. */
    private Scene withResultExplained(Scene scene, Position position) {
        boolean playedOut = position.status().isOver()
                && !position.status().isAbandoned()
                && position.playing().equals(setup.seats());
        return playedOut
                ? new Scene(
                        scene.panels(),
                        Immutables.joined(scene.status(), setup.explainWinningFormulas()),
                        scene.prompts())
                : scene;
    }

    /** The prompts that house rules give this seat now. */
    List<Prompt> rulePrompts(Position position, Seat seat) {
        return withRules(Scene.of(), position, Viewer.at(seat)).prompts();
    }

    private Scene withRules(Scene plain, Position position, Viewer viewer) {
        Scene drawn = setup.rulebook().drawOn(plain, copy(position, "draw", NO_SEAT, 0), viewer);
        List<Prompt> open = new ArrayList<>(drawn.prompts());
        open.removeIf(prompt ->
                viewer.seat().isEmpty() || !isOpen(position, viewer.seat().get(), prompt.verb()));
        return new Scene(drawn.panels(), drawn.status(), open);
    }

    /** Returns the prompt's suggestion. An exception is blamed on the plugin that owns the prompt's verb. */
    public Move suggest(Prompt prompt, Dice dice) {
        RuleMove ruleMove = setup.rulebook().moves().get(prompt.verb());
        return PluginFault.guard(ruleMove == null ? plugin : ruleMove.rule().plugin(), () -> prompt.suggest(dice));
    }

    /** Returns the prompt's suggestion, or nothing if the prompt takes a word and the game has none to offer. */
    public Optional<Move> example(Prompt prompt, Dice dice) {
        boolean takesAWord = prompt.input() instanceof Input.Line || prompt.input() instanceof Input.Trail;
        return Optional.of(suggest(prompt, dice))
                .filter(move -> !takesAWord || !move.details().isEmpty());
    }

    private void requireInPlay(Position position, Seat seat) {
        seat(seat.number());
        if (position.status().isOver()) {
            throw new Refusal("move.over");
        } else if (!position.playing().contains(seat)) {
            throw new Refusal("move.resigned");
        }
    }

    private void requireOpen(Position position, Seat seat, Move move) {
        if (move.verb().isEmpty()) {
            throw new Refusal("move.empty");
        } else if (move.verb().equals(Move.RESIGN.verb()) || isOpen(position, seat, move.verb())) {
            return;
        } else if (!verbs().containsKey(move.verb())) {
            throw Spelling.unknown("move.unknown", move.verb(), verbs().keySet());
        } else if (position.request().isPresent()) {
            throw new Refusal(Requests.whyBlocked(position, seat));
        } else if (!position.status().awaited().contains(seat)) {
            throw new Refusal("move.not-your-turn");
        }
        throw position.hold()
                .map(hold -> new Refusal("move.held", requireNonNull(verbs().get(hold.verb()))))
                .orElseGet(() -> new Refusal("move.not-now", move.verb()));
    }

    private boolean isOpen(Position position, Seat seat, String verb) {
        if (position.request().isPresent() || !position.status().awaited().contains(seat)) {
            return false;
        } else if (position.hold().isPresent()) {
            return position.hold().get().verb().equals(verb);
        }
        RuleMove ruleMove = setup.rulebook().moves().get(verb);
        return ruleMove == null ? setup.game().info().verbs().contains(verb) : !ruleMove.holds();
    }

    private List<Action> leave(WorkingCopy copy, Seat seat, String eventKind) {
        copy.removeSeat(seat);
        Event left = Event.of(eventKind, seat).told(Audience.EVERYONE, Text.of("event." + eventKind, seat));
        return copy.playing().size() < 2
                ? List.of(left)
                : List.of(left, new Action.Change<>(Object.class, (state, table) -> game.withdraw(state, seat, table)));
    }

    WorkingCopy copy(@Nullable Position position, String occasion, int seat, int moveCount) {
        return new WorkingCopy(
                setup,
                first,
                (purpose, seenBy) ->
                        diceSource.dice(new DiceSource.Roll(occasion + "/" + purpose, seat, moveCount, seenBy)),
                position);
    }
}
