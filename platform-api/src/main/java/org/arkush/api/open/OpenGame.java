package org.arkush.api.open;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.options.OptionType;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.Tally;

/**
 * The base class for a game with no secrets whose moves can be listed. You supply the paper, the first position, the
 * legal moves and what each does. The class adds turns, prompts, typed input, refusals, a picture, a computer opponent,
 * and the questions of {@link OpenGames}. Your methods deal with sides, such as crosses and noughts, and need not know
 * which seat plays which side.
 *
 * <p>Its messages are those of {@link GameInfo}, {@code ID.VERB} and {@code ID.VERB.how} for each verb's prompt, and
 * the sentences {@code ID.rules.play} and {@code ID.rules.outcome}, which get the options' values as {@code {0}} and so
 * on. It may also have {@code ID.VERB.told}, which tells of a move and gets the seat and then each word or place of
 * the move, and {@code ID.VERB.refused}, which gets an illegal move and says what is wrong with it.
 *
 * @param <P> an immutable position
 */
public abstract class OpenGame<P> implements Game<OpenMatch, OpenView> {
    /** Returns the board that the game is played on. */
    protected abstract Paper paper(Terms terms);

    /** Returns the position before the first move. */
    protected abstract P begin(Paper paper, Terms terms);

    /** Returns the seats in the order of their sides, so that {@link #begin} can read each side's own options. */
    protected static List<Seat> seatsBySide(Terms terms) {
        return terms.seats().stream()
                .sorted(Comparator.comparing(seat -> terms.ask(OpenGames.SIDE, seat)))
                .toList();
    }

    /** Returns the side that {@linkplain Terms#first moves first}. */
    protected static Seat firstSide(Terms terms) {
        return terms.ask(OpenGames.SIDE, terms.first());
    }

    /** Lists the moves that a side can make in this position. */
    protected abstract List<ListedMove> moves(P now, Seat side);

    /**
     * Returns the position after a move. It is one of the listed moves, or one with the same verb that a house rule has
     * added to {@link OpenGames#MOVES}.
     */
    protected abstract P after(P now, Seat side, ListedMove move);

    /** Returns the winning sides if the match has ended. For an end with no moves left, see {@link #whenStuck}. */
    protected Optional<Status.Over> outcome(P now, OpenMatch match) {
        return Optional.empty();
    }

    /** Returns the winning sides when the side to move has no move. By default all the others still playing win. */
    protected Status.Over whenStuck(P now, Seat side, List<Seat> playing) {
        return new Status.Over(Immutables.minus(playing, side));
    }

    /** Return true if a side with no move drops out, while the others play on until one is left. */
    protected boolean dropsOut() {
        return false;
    }

    /** Returns how many moves this side's turn has. */
    protected int movesInTurn(P now, Seat side) {
        return 1;
    }

    /** Returns whether the move between these two positions gives its side another move. */
    protected boolean earnsAnother(P before, P after) {
        return false;
    }

    /** Returns how many moves the turn has left after the last move, given the number that it usually would have. */
    protected int movesLeft(P now, int usual) {
        return usual;
    }

    /** Returns how many turns the side that has just moved must now miss. */
    protected int turnsMissed(P now) {
        return 0;
    }

    /** Returns whether the opening has just ended. By default the opening is the first turn. */
    protected boolean endsOpening(OpenMatch match) {
        return match.turn() == 2 && match.movesMadeInTurn() == 0;
    }

    /** Rates moves for the computer; see {@link OpenGames#PROMISE}. Keep it fast: it is called millions of times. */
    protected ToDoubleFunction<ListedMove> promise(P now, Seat side) {
        return move -> 0;
    }

    /** Estimates, for the computer, the chance from 0 to 1 that this side wins when it is to move. */
    protected OptionalDouble prospects(P now, Seat side) {
        return OptionalDouble.empty();
    }

    /**
     * The standard answer to {@link OpenGames#BEST}. Prefer a {@link Solver}, which keeps this work out of the rules.
     */
    protected List<ListedMove> best(P now, OpenMatch match) {
        return List.of();
    }

    /** Returns a move's events. By default there is one, with the verb as its kind and the details in {@code at}. */
    protected List<Event> report(P before, P after, Seat seat, Move written) {
        return List.of(Event.of(written.verb(), seat)
                .with("at", written.details())
                .told(Audience.EVERYONE, inWords(seat, written)));
    }

    private Text inWords(Seat seat, Move written) {
        Stream<String> parts = written.words().stream().flatMap(word -> Stream.of(word.split(":", -1)));
        return say(
                        written.verb() + ".told",
                        Stream.concat(Stream.of(seat), parts).toArray())
                .orElse(inUsualWords(seat, written));
    }

    private Text inUsualWords(Seat seat, Move written) {
        if (written.details().isEmpty()) {
            return Text.of("open.chose", seat, say(written.verb()));
        }
        String[] ends = written.details().split(":", -1);
        return ends.length == 2 && written.words().size() == 1
                ? Text.of("open.joined", seat, ends[0], ends[1])
                : Text.of("open.played", seat, written.details());
    }

    /**
     * Returns an event that everybody is told of by the message {@code ID.event.KIND}. The message's arguments are the
     * seat and the field's value.
     */
    protected final Event event(String kind, Seat seat, String field, Object value) {
        return Event.of(kind, seat).with(field, value).told(Audience.EVERYONE, say("event." + kind, seat, value));
    }

    /** Returns the game's own message {@code ID.KEY}. */
    protected final Text say(String key, Object... arguments) {
        return Text.of(info().id() + "." + key, arguments);
    }

    /** Explains to the player why a move that is not listed cannot be made. */
    protected Text whyNot(P now, Seat side, ListedMove move, Move written) {
        return say(written.verb() + ".refused", written.toString())
                .orElse(Text.of("open.not-open", written.toString()));
    }

    /** Returns where this side's next line starts, in a game whose moves name only where a line ends. */
    protected Optional<Cell> pen(P now, Seat side) {
        return Optional.empty();
    }

    /**
     * Returns the marks on the paper. By default a move with several cells is drawn as a line, a move with a word as
     * that word, and any other as a cross or a nought. A {@linkplain ListedMove#step step} carries the mark on its
     * first cell along, and a move {@linkplain ListedMove#typedAs typed as} something else crosses out its cells.
     */
    protected List<GridMark> marks(P now, OpenMatch match) {
        return UsualMarks.of(match);
    }

    /** Returns the mark to highlight, which by default is the last move. */
    protected Optional<GridMark> highlight(P now, OpenMatch match) {
        return match.made().stream()
                .reduce((earlier, later) -> later)
                .map(last -> last.move().cells())
                .filter(cells -> !cells.isEmpty())
                .map(cells ->
                        new GridMark(new Piece(cells), new Figure.Highlight(), Ink.NEUTRAL, Text.of("open.last-move")));
    }

    /** Returns the counts to show beside the board, such as scores. */
    protected List<Tally> tallies(P now, OpenMatch match, Terms terms) {
        return List.of();
    }

    @Override
    public List<Text> explain(Terms terms) {
        List<Object> values = info().options().stream()
                .map(option -> argumentFor(option, terms))
                .toList();
        Stream<Text> headStarts = terms.seats().stream()
                .filter(seat -> terms.get(OpenGames.EXTRA_MOVES, seat) > 0)
                .map(seat -> Text.of("open.extra-moves", seat, terms.get(OpenGames.EXTRA_MOVES, seat)));
        return Stream.concat(
                        Stream.of("play", "outcome")
                                .map(sentence -> new Text(info().id() + ".rules." + sentence, values)),
                        headStarts)
                .toList();
    }

    /** By default this gives one, two or three more moves in the first turn. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        start.give(OpenGames.EXTRA_MOVES, start.bySize(1, 2, 3));
    }

    /** Publishes the facts that all open games share. An override that adds facts should call this first. */
    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        OpenFacts.publish(facts);
    }

    @Override
    public final OpenMatch start(Table table) {
        return OpenMatchState.start(this, table);
    }

    @Override
    public final List<Action> opening(OpenMatch match, Table table) {
        return List.of(Event.cue(OpenGames.TURN_STARTS, match.mover()));
    }

    @Override
    public final Step<OpenMatch> play(OpenMatch match, Seat seat, Move move, Table table) {
        Grid grid = match.paper().grid();
        List<ListedMove> listed = OpenMatchState.of(match).listedMoves(seat);
        ListedMove read = new ListedMoveReader(move, grid, table.ask(OpenGames.MOVES, match), listed).read();
        return Step.to(match, OpenGames.takeMove(read), read.writtenOn(grid));
    }

    @Override
    public final Step<OpenMatch> withdraw(OpenMatch match, Seat seat, Table table) {
        return Step.to(OpenMatchState.of(match).withTurns(turns -> turns.without(seat)), OpenGames.endTurn(seat));
    }

    @Override
    public final Status status(OpenMatch match, Table table) {
        Optional<Status.Over> outcome = table.ask(OpenGames.OUTCOME, match);
        return outcome.isPresent() ? outcome.get() : Status.awaiting(match.mover());
    }

    /** The open moves are a ruling, so this view has none. The host shows players {@link OpenView#at} instead. */
    @Override
    public final OpenView view(OpenMatch match, Viewer viewer, Terms terms) {
        return new OpenView(match, List.of(), viewer.afterTheEnd());
    }

    @Override
    @SuppressWarnings("unchecked") // A game is given only its own matches.
    public final Scene draw(OpenView view, Terms terms) {
        OpenMatchState<P> match = (OpenMatchState<P>) view.match();
        List<GridMark> marks = Immutables.joined(
                marks(match.now(), match),
                highlight(match.now(), match).stream().toList());
        return new Scene(
                List.of(match.paper().with(marks, tallies(match.now(), match, terms))),
                match.movesLeft() > 1 && !view.over()
                        ? List.of(Text.of("open.moves-left", match.movesLeft()))
                        : List.of(),
                ListedMoveInput.prompts(
                        info().id(), match.paper(), pen(match.now(), match.sideOf(match.mover())), view.open()));
    }

    /** Returns the options that the host adds to the game's own. Each seat may have its own value of them. */
    @Internal
    public List<Option<?>> sharedOptions() {
        return List.of(OpenGames.EXTRA_MOVES);
    }

    /** Returns the winners as seats, and not as sides. */
    Status.Over whenStuck(OpenMatchState<P> match, Table table) {
        List<Seat> sides = table.playing().stream().map(match::sideOf).toList();
        return match.bySeat(whenStuck(match.now(), match.sideOf(match.mover()), sides));
    }

    OptionalDouble prospects(OpenMatchState<P> match, Table table) {
        return prospects(match.now(), match.sideOf(match.mover()));
    }

    private static <T> Object argumentFor(Option<T> option, Terms terms) {
        T value = terms.get(option);
        return value instanceof Number || option.type() instanceof OptionType.Numbers
                ? value
                : option.type().format(value);
    }
}
