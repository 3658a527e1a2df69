package org.arkush.api.secret;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Turns;
import org.arkush.api.Viewer;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;

/**
 * The base class for a game in which each of two seats hides a secret, and then looks for the other's by moves that are
 * answered aloud. For somebody who plays alone, the dice hide it. You say how a secret is dealt, which moves there are,
 * and what a move answers. The class adds the hiding, the turns, the views, the ending, head starts, hints, and a
 * computer that imagines secrets which fit all that its seat was told. If the secret is cells of a board, extend
 * {@link HiddenCellsGame}, which also reads the moves and draws them.
 *
 * <p>Its messages are those of {@link GameInfo}, {@code ID.has-hidden} for the seat {@code {0}}, and the sentences
 * {@code ID.rules.hiding}, {@code ID.rules.play} and {@code ID.rules.outcome}, which get the options' values as
 * {@code {0}} and so on. For a match alone, the first and the last have {@code .alone} after their keys.
 *
 * <p>House rules get the actions of {@link SecretGames}, and the cues {@code ID.turn-starts} and {@code ID.turn-ends}.
 * To publish questions too, ask them in {@link #told}, {@link #earnsAnother} and {@link #outcome}.
 *
 * @param <S> an immutable secret
 * @param <A> an immutable answer, which is compared by {@code equals}
 */
public abstract class SecretGame<S, A> implements Game<SecretMatch<S, A>, SecretMatch<S, A>> {
    /** Returns what this seat may hide. */
    protected abstract Secret<S> secret(Seat owner, Terms terms);

    /** Reads a move that the seeker may make now, or throws a {@link Refusal}. */
    protected abstract ListedMove read(Move typed, Seeker<A> seeker);

    /** Writes a move in the form that {@link #read} takes. */
    protected abstract Move write(ListedMove move, Terms terms);

    /**
     * Lists legal moves for the computer to choose among. If there are too many to list, make some from the
     * {@code likely} secrets, such as a guess of each.
     */
    protected abstract List<ListedMove> movesToTry(Seeker<A> seeker, List<S> likely);

    /** Returns the true answer to the seeker's next move. Keep it fast: the computer calls it a million times. */
    protected abstract A answer(S secret, ListedMove move, Seeker<A> seeker);

    /** Returns whether a move has found the secret, or one of its parts. */
    protected abstract boolean finds(Probe<A> probe);

    /** Returns the events of the seeker's latest move. */
    protected abstract List<Event> report(Probe<A> probe, Seeker<A> seeker);

    /** Draws one seeker's moves. The view has the secret only if its viewer may know it. */
    protected abstract Panel page(Seeker<A> seeker, SecretMatch<S, A> view);

    /** Returns a prompt for each kind of move that the seeker may make. */
    protected abstract List<Prompt> prompts(Seeker<A> seeker);

    /** Returns how many parts of this seat's secret must be found. */
    protected int toFind(Seat owner, Terms terms) {
        return 1;
    }

    /**
     * Returns true if the first to find everything wins, once the round is played out. Otherwise both go on until they
     * have found everything, and the lower {@linkplain #cost cost} wins.
     */
    protected boolean isRace() {
        return true;
    }

    /** Returns the points that a move costs. Their sum is the score of somebody who plays alone. */
    protected int cost(Probe<A> probe) {
        return 1;
    }

    /** Returns how many moves this seat has in all. With 0 there is no limit. */
    protected int mostMoves(Seat seat, Terms terms) {
        return 0;
    }

    /** Returns the option that a head start sets: more moves in the first turn of a race, or else points for free. */
    public Option<Integer> headStart() {
        return isRace() ? OpenGames.EXTRA_MOVES : ScoringGame.SPARE_POINTS;
    }

    /** Returns the answer that the players hear, given the true one. The computer allows for the difference. */
    protected A told(Probe<A> truth, Table table) {
        return truth.answer();
    }

    /** Returns whether a move gives its seat another. */
    protected boolean earnsAnother(Probe<A> probe, Table table) {
        return false;
    }

    /** Returns how the match ended, if it has. It is asked once all the secrets are hidden. */
    protected Optional<Status.Over> outcome(SecretMatch<S, A> match, Table table) {
        return SecretGames.standardOutcome(match, table);
    }

    /** Returns the event that says that a seat has hidden its secret. */
    protected Event reportHiding(Seat owner) {
        return Event.of("hidden", owner).told(Audience.EVERYONE, say("has-hidden", owner));
    }

    /**
     * For the computer: in how many small ways do two different answers to one move differ? Where an answer is a count,
     * return the difference, so that the computer can tell a secret that nearly fits from one that is far off.
     */
    protected int difference(A one, A other) {
        return 1;
    }

    /**
     * For the computer: if this were the secret, how good would each next move be, apart from what it finds and tells?
     * One that is rated a point higher counts as about three times as good. Use it where moves lead somewhere.
     */
    protected ToDoubleFunction<Probe<A>> promise(S secret, Seeker<A> seeker) {
        return probe -> 0;
    }

    /** Wraps a match in a type of the game's own, if its house rules and bots are to read it in the game's words. */
    protected SecretMatch<S, A> published(SecretMatch<S, A> match) {
        return match;
    }

    /** Returns how many parts the seeker has still to find. */
    protected final int left(Seeker<A> seeker) {
        return Math.max(
                0,
                toFind(seeker.rival(), seeker.terms())
                        - Immutables.only(seeker.probes(), this::finds).size());
    }

    /** Returns what the seeker's moves have cost so far, less any head start in points. */
    protected final int points(Seeker<A> seeker) {
        int spare = isRace() ? 0 : seeker.terms().get(headStart(), seeker.seat());
        return seeker.probes().stream().mapToInt(this::cost).sum() - spare;
    }

    /** Returns a secret at random that fits the seeker's answers, or comes close if a short search finds none. */
    protected final S imagine(Seeker<A> seeker, Dice dice) {
        return new Sampler<>(this, seeker, seeker.probes().size(), Probe::answer, dice)
                .sample(1, Sampler.STEPS_FOR_ONE)
                .get(0)
                .secret();
    }

    /** Returns the id of the panel that has this seat's moves. */
    protected String panelOf(Seat seeker, Terms terms) {
        return "page-" + seeker.number();
    }

    /** Returns the game's own message {@code ID.KEY}. */
    protected final Text say(String key, Object... arguments) {
        return Text.of(info().id() + "." + key, arguments);
    }

    @Override
    public List<Text> explain(Terms terms) {
        Object[] values = info().options().stream()
                .map(option -> argumentFor(option, terms))
                .toArray();
        String alone = terms.seats().size() == 1 ? ".alone" : "";
        List<Text> sentences = new ArrayList<>();
        for (String name : List.of("hiding" + alone, "play", "outcome" + alone)) {
            sentences.add(say("rules." + name, values));
        }
        for (Seat seat : Immutables.only(terms.seats(), each -> terms.get(headStart(), each) > 0)) {
            sentences.add(
                    Text.of(isRace() ? "open.extra-moves" : "open.points-off", seat, terms.get(headStart(), seat)));
        }
        return sentences;
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        start.give(headStart(), isRace() ? start.bySize(1, 2, 3) : start.bySize(2, 5, 8));
    }

    @Override
    public final SecretMatch<S, A> start(Table table) {
        boolean alone = table.seats().size() == 1;
        Map<Seat, S> dealt = alone ? Map.of(Seat.ONE, deal(Seat.ONE, Audience.only(), table)) : Map.of();
        List<Seat> toHide = alone ? List.of() : table.seats();
        return published(
                new SecretMatchState<>(this, dealt, toHide, List.of(), Turns.start(table), false, Optional.empty()));
    }

    @Override
    public final List<Action> opening(SecretMatch<S, A> match, Table table) {
        return match.toHide().isEmpty()
                ? List.of(Event.cue(turnStarts(), match.turns().mover()))
                : List.of();
    }

    @Override
    public Step<SecretMatch<S, A>> play(SecretMatch<S, A> match, Seat seat, Move move, Table table) {
        Secret<S> secret = secret(seat, table);
        if (!move.verb().equals(secret.verb())) {
            Move written = write(SecretMatchState.of(match).read(seat, move, table), table);
            return Step.to(match, written, SecretGames.takeMove(seat, written));
        } else if (!match.toHide().contains(seat)) {
            throw new Refusal("secret.hidden-already");
        }
        String written = secret.write(
                move.says("random") ? deal(seat, Audience.only(seat), table) : secret.read(move.details()));
        return Step.to(match, new Move(secret.verb(), written), SecretGames.hide(seat, written));
    }

    @Override
    public final Status status(SecretMatch<S, A> match, Table table) {
        if (!match.toHide().isEmpty()) {
            return new Status.Awaiting(match.toHide());
        }
        Optional<Status.Over> outcome = outcome(match, table);
        return outcome.isPresent()
                ? outcome.get()
                : Status.awaiting(match.turns().mover());
    }

    @Override
    public final SecretMatch<S, A> view(SecretMatch<S, A> match, Viewer viewer, Terms terms) {
        return match.seenBy(viewer);
    }

    /** Draws a page for each seat, with the viewer's own first. */
    @Override
    public Scene draw(SecretMatch<S, A> view, Terms terms) {
        Seeker<A> own = view.seeker(view.viewer().orElse(Seat.ONE), terms);
        List<Panel> pages = Stream.of(own.seat(), own.rival())
                .distinct()
                .map(seat -> page(view.seeker(seat, terms), view))
                .toList();
        if (!view.toHide().isEmpty()) {
            Prompt hiding = secret(own.seat(), terms).prompt(info().id(), panelOf(own.rival(), terms));
            return new Scene(pages, List.of(), List.of(hiding));
        }
        return new Scene(pages, statusOf(view, terms), prompts(own));
    }

    private List<Text> statusOf(SecretMatch<S, A> view, Terms terms) {
        Seeker<A> mover = view.seeker(view.turns().mover(), terms);
        int movesLeft = mostMoves(mover.seat(), terms) - mover.probes().size();
        // All the secrets are shown only once the match is over.
        if (SecretMatchState.of(view).sought().size() == terms.seats().size()) {
            return List.of();
        } else if (SecretMatchState.of(view).lastTurn()) {
            return List.of(Text.of("secret.last-turn", mover.seat()));
        }
        return movesLeft > 0 ? List.of(Text.of("secret.moves-left", mover.seat(), movesLeft)) : List.of();
    }

    private S deal(Seat owner, Audience seenBy, Table table) {
        Secret<S> secret = secret(owner, table);
        return secret.deal(table.dice(secret.name(), seenBy));
    }

    private static <T> Object argumentFor(Option<T> option, Terms terms) {
        T value = terms.get(option);
        return value instanceof Number ? value : option.type().format(value);
    }

    /** Whether the seat has something left to find, and moves to find it with. */
    final boolean isSeeking(Seeker<A> seeker) {
        return left(seeker) > 0 && hasMovesLeft(seeker);
    }

    /** A seat that has finished a race still takes its turns, if a house rule lets the match go on. */
    final boolean mayMove(Seeker<A> seeker) {
        return isRace() ? hasMovesLeft(seeker) : isSeeking(seeker);
    }

    private boolean hasMovesLeft(Seeker<A> seeker) {
        int most = mostMoves(seeker.seat(), seeker.terms());
        return most <= 0 || seeker.probes().size() < most;
    }

    final int extraMoves(Seat seat, Terms terms) {
        return isRace() ? terms.get(headStart(), seat) : 0;
    }

    final String turnStarts() {
        return info().id() + ".turn-starts";
    }

    final String turnEnds() {
        return info().id() + ".turn-ends";
    }
}
