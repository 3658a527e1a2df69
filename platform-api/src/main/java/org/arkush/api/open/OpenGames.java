package org.arkush.api.open;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Text;
import org.arkush.api.Turns;
import org.arkush.api.options.Option;
import org.arkush.api.rules.RuleInfo;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Term;

/**
 * The questions, events and actions that every {@link OpenGame} has. To amend a ruling for one seat's turns only, pass
 * that seat to {@link Ruling#about}.
 */
public final class OpenGames {
    /** Give this to {@link RuleInfo#of} in place of a game's id, for a house rule that fits every open game. */
    public static final String ANY = "any open game";

    /** How many more moves a seat's first turn has. The host gives every such game this option. */
    public static final Option<Integer> EXTRA_MOVES =
            Option.range("extra-moves", 0, 9).orElse(0);

    /** A seat had no move when one was due, and the others play on. Only in a game whose seats drop out. */
    @EventKind("seat")
    public static final String OUT = "out";

    /** The cue at the start of a seat's turn. */
    @EventKind("seat")
    public static final String TURN_STARTS = "open.turn-starts";

    /** The cue at the end of a seat's turn, unless the match ends with it. */
    @EventKind("seat")
    public static final String TURN_ENDS = "open.turn-ends";

    /** The cue after each move on the paper, which is then the last of {@link OpenMatch#made}. */
    @EventKind("seat")
    public static final String MOVE_MADE = "open.move-made";

    /** Which side does this seat play at the start? */
    public static final Term<Seat, Seat> SIDE = Term.of("open.question.side", (seat, terms) -> seat);

    /**
     * Which moves are open? With none the match ends, by default in a loss for the seat to move. A rule may take moves
     * away, or add some with one of the game's verbs, which the game then plays like its own.
     */
    public static final Ruling<OpenMatch, List<ListedMove>> MOVES =
            ruling("moves", (match, table) -> match.listedMoves(match.mover()));

    /** What is the seat to move told of a move that is not open? A rule that takes a move away can say why here. */
    public static final Ruling<Unopen, Text> WHY_NOT = Ruling.of(
            "open.question.why-not",
            asked -> asked.match().mover(),
            (asked, table) -> OpenMatchState.of(asked.match()).whyNot(asked.move()));

    /** How many moves has this turn? It is asked as the turn starts. */
    public static final Ruling<OpenMatch, Integer> MOVES_IN_TURN =
            ruling("moves-in-turn", (match, table) -> match.usualMovesInTurn());

    /** Does the move that was just made earn another? */
    public static final Ruling<OpenMatch, Boolean> EARNS_ANOTHER =
            ruling("earns-another", (match, table) -> match.earned());

    /** Whose turn follows this one? */
    public static final Ruling<OpenMatch, Seat> NEXT =
            ruling("next", (match, table) -> match.turns().after(match.mover()));

    /** Has the opening just ended? By default it is the first turn. */
    public static final Ruling<OpenMatch, Boolean> OPENING_ENDS =
            ruling("opening-ends", (match, table) -> match.game().endsOpening(match));

    /** Is the match over, and which seats have won? It is asked after every move, once all its actions are done. */
    public static final Ruling<OpenMatch, Optional<Status.Over>> OUTCOME = ruling("outcome", OpenMatchState::outcome);

    /**
     * For the computer: how good does each open move look at a glance? A move that is rated one point higher is taken
     * to be about three times as likely to be best. The rating is ignored if a rule amends {@link #OUTCOME} and none
     * amends this.
     */
    public static final Ruling<OpenMatch, ToDoubleFunction<ListedMove>> PROMISE =
            ruling("promise", (match, table) -> match.promise());

    /**
     * For the computer: how likely is the seat to move to win, if that can be guessed? The guess is ignored if a rule
     * amends {@link #OUTCOME} and none amends this.
     */
    public static final Ruling<OpenMatch, OptionalDouble> PROSPECTS = ruling("prospects", OpenMatchState::prospects);

    /**
     * For the hardest computer: which moves are surely the best, if that can be worked out? The search then chooses
     * among those. The answer is ignored if the match has a formula, a reaction, an added move, or a rule that amends
     * another question but not this one. It is not asked if a {@link Solver} applies.
     */
    public static final Ruling<OpenMatch, List<ListedMove>> BEST = ruling("best", (match, table) -> match.best());

    /** A move that a player tried, and that is not allowed now. */
    public record Unopen(OpenMatch match, ListedMove move) {
        @Internal
        public Unopen {}
    }

    private OpenGames() {}

    /**
     * Makes one of the game's listed moves for this seat, even out of turn, or an open move for the seat to move. It
     * uses up none of the turn's moves.
     */
    public static Action make(Seat seat, ListedMove move) {
        return new Action.Change<>(OpenMatch.class, (match, table) -> {
            OpenMatchState<?> state = OpenMatchState.of(match);
            boolean open = seat.equals(match.mover()) && table.ask(MOVES, match).contains(move);
            if (!open && !state.listedMoves(seat).contains(move)) {
                throw new Refusal(state.whyUnlisted(seat, move));
            }
            Step<OpenMatch> step = state.afterMoveWithEvents(seat, move);
            return new Step<>(step.state(), Immutables.plus(step.then(), Event.cue(MOVE_MADE, seat)));
        });
    }

    /** Makes an open move for the seat to move. It uses up one of the turn's moves, unless it earns another. */
    public static Action takeMove(ListedMove move) {
        return new Action.Change<>(OpenMatch.class, (match, table) -> {
            if (!table.ask(MOVES, match).contains(move)) {
                throw new Refusal(table.ask(WHY_NOT, new Unopen(match, move)));
            }
            return Step.to(match, make(match.mover(), move), changeTurn(match.mover(), OpenMatchState::completeMove));
        });
    }

    /** Uses up one of this seat's moves, and ends its turn if that was the last. Nothing happens out of turn. */
    public static Action spendMove(Seat seat) {
        return changeTurn(seat, OpenMatchState::spendMove);
    }

    /** Ends this seat's turn, with any moves left in it. Nothing happens if the turn has passed already. */
    public static Action endTurn(Seat seat) {
        return changeTurn(seat, OpenMatchState::endTurn);
    }

    /** The same as {@link Turns#miss}, which works in other games too. */
    public static Action missTurns(Seat seat, int turns) {
        return Turns.miss(seat, turns);
    }

    /** Makes two seats swap sides. If one of them was to move, the other now has a whole turn. */
    public static Action swapSides(Seat one, Seat other) {
        return new Action.Change<>(
                OpenMatch.class,
                (match, table) -> withTurnEvents(match, OpenMatchState.of(match).swapSides(one, other, table), table));
    }

    /** Returns the state after {@link #takeMove}, without its events. The search uses it if no rule reacts to any. */
    @Internal
    public static OpenMatch after(OpenMatch match, ListedMove move, Table table) {
        return OpenMatchState.of(match).afterMove(match.mover(), move).completeMove(table);
    }

    private static Action changeTurn(Seat seat, BiFunction<OpenMatchState<?>, Table, OpenMatch> change) {
        return new Action.Change<>(
                OpenMatch.class,
                (match, table) -> match.mover().equals(seat)
                        ? withTurnEvents(match, change.apply(OpenMatchState.of(match), table), table)
                        : Step.to(match));
    }

    private static Step<OpenMatch> withTurnEvents(OpenMatch before, OpenMatch after, Table table) {
        List<Action> events = new ArrayList<>();
        for (Seat seat : after.turns().out()) {
            if (!before.isOut(seat)) {
                events.add(Event.of(OUT, seat).told(Audience.EVERYONE, Text.of("open.out", seat)));
            }
        }
        if (after.turn() != before.turn() && table.ask(OUTCOME, after).isEmpty()) {
            events.addAll(List.of(Event.cue(TURN_ENDS, before.mover()), Event.cue(TURN_STARTS, after.mover())));
        }
        return new Step<>(after, events);
    }

    private static <A> Ruling<OpenMatch, A> ruling(String name, BiFunction<OpenMatchState<?>, Table, A> standard) {
        return Ruling.of(
                "open.question." + name,
                OpenMatch::mover,
                (match, table) -> standard.apply(OpenMatchState.of(match), table));
    }
}
