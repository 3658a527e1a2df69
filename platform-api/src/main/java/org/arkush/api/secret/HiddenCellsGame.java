package org.arkush.api.secret;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.ListedMoveInput;
import org.arkush.api.open.ListedMoveReader;
import org.arkush.api.open.Paper;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Tally;

/**
 * A {@link SecretGame} whose secret is cells of a board, and whose moves can be listed. It adds the prompts, typed input,
 * refusals, and a picture of each seat's board.
 *
 * <p>It needs these messages too: {@code ID.VERB} and {@code ID.VERB.how} for each verb's prompt, {@code ID.event.KIND}
 * for each {@linkplain #event event}, {@code ID.field} and {@code ID.own-field} for the titles of the seeker {@code {0}}'s
 * board and of one's own, and {@code ID.left} for the line under a board, which gets the number of parts left to find
 * and the points so far. If there is a message {@code ID.VERB.refused}, it explains a move that is not listed, and gets
 * that move whole and without its verb.
 *
 * @param <A> an immutable answer, which is compared by {@code equals}
 */
public abstract class HiddenCellsGame<A> extends SecretGame<Piece, A> {
    /** Returns the board. Each seat has a copy, whose panel's id ends in a hyphen and the seeker's number. */
    protected abstract Paper paper(Terms terms);

    @Override
    protected abstract HiddenCells secret(Seat owner, Terms terms);

    /** Lists the moves that the seeker may make now. */
    protected abstract List<ListedMove> moves(Seeker<A> seeker);

    /**
     * Returns the marks of the seeker's moves. By default each answer is written in its move's cell, on top of the
     * secret's figure if the move found something.
     *
     * @param secret what the seeker is looking for, if the viewer may know it; its cells are drawn already
     */
    protected List<GridMark> marks(Seeker<A> seeker, Optional<Piece> secret) {
        HiddenCells hidden = secret(seeker.rival(), seeker.terms());
        return Immutables.only(seeker.probes(), probe -> !probe.move().cells().isEmpty()).stream()
                .map(probe -> finds(probe)
                        ? GridMark.on(probe.cell(), hidden.figure(), Ink.HIT, Text.of("secret.found"))
                        : GridMark.on(
                                probe.cell(),
                                new Figure.Writing(String.valueOf(probe.answer())),
                                Ink.of(seeker.seat()),
                                Text.of("secret.answer")))
                .toList();
    }

    /** By default every hidden cell must be found. */
    @Override
    protected int toFind(Seat owner, Terms terms) {
        return secret(owner, terms).count();
    }

    /** By default a move has one event: {@code found}, or else its verb with the field {@code answer}. */
    @Override
    protected List<Event> report(Probe<A> probe, Seeker<A> seeker) {
        Object answer = probe.answer() instanceof Integer number ? number : String.valueOf(probe.answer());
        return List.of(
                finds(probe)
                        ? event("found", seeker)
                        : event(probe.move().verb(), seeker, answer).with("answer", answer));
    }

    /**
     * Returns an event of the seeker's latest move, with the move's details in the field {@code at}. Everybody is told of
     * it by the message {@code ID.event.KIND}, whose arguments are the seat, those details, and any more that you give.
     */
    protected final Event event(String kind, Seeker<A> seeker, Object... more) {
        String at = write(seeker.last().orElseThrow().move(), seeker.terms()).details();
        Object[] arguments =
                Immutables.joined(List.of(seeker.seat(), at), List.of(more)).toArray();
        return Event.of(kind, seeker.seat()).with("at", at).told(Audience.EVERYONE, say("event." + kind, arguments));
    }

    @Override
    protected final ListedMove read(Move typed, Seeker<A> seeker) {
        List<ListedMove> open = moves(seeker);
        ListedMove move = new ListedMoveReader(typed, paper(seeker.terms()).grid(), open, open).read();
        if (!open.contains(move)) {
            Move written = write(move, seeker.terms());
            boolean isRepeated = seeker.untried(List.of(move)).isEmpty();
            throw new Refusal(say(move.verb() + ".refused", written.toString(), written.details())
                    .orElse(Text.of(isRepeated ? "secret.repeated" : "open.not-open", written.toString())));
        }
        return move;
    }

    @Override
    protected final Move write(ListedMove move, Terms terms) {
        return move.writtenOn(paper(terms).grid());
    }

    @Override
    protected final List<ListedMove> movesToTry(Seeker<A> seeker, List<Piece> likely) {
        return moves(seeker);
    }

    @Override
    protected final List<Prompt> prompts(Seeker<A> seeker) {
        return ListedMoveInput.prompts(info().id(), paperOf(seeker, false), Optional.empty(), moves(seeker));
    }

    @Override
    protected final Panel page(Seeker<A> seeker, SecretMatch<Piece, A> view) {
        HiddenCells hidden = secret(seeker.rival(), seeker.terms());
        Optional<Piece> secret = view.soughtBy(seeker.seat());
        List<Cell> unfound = new ArrayList<>(secret.map(Piece::cells).orElse(List.of()));
        Immutables.only(seeker.probes(), this::finds)
                .forEach(find -> unfound.removeAll(find.move().cells()));
        List<GridMark> shown = unfound.isEmpty()
                ? List.of()
                : List.of(new GridMark(
                        new Piece(unfound),
                        hidden.figure(),
                        Ink.of(seeker.seat().opponent()),
                        hidden.label()));
        boolean isOwners = view.viewer().equals(Optional.of(seeker.seat().opponent()));
        return paperOf(seeker, isOwners).with(Immutables.joined(shown, marks(seeker, secret)), List.of(tally(seeker)));
    }

    @Override
    protected final String panelOf(Seat seeker, Terms terms) {
        return paper(terms).panel() + "-" + seeker.number();
    }

    private Paper paperOf(Seeker<A> seeker, boolean isOwners) {
        Text title = say(isOwners ? "own-field" : "field", seeker.seat());
        return paper(seeker.terms()).named(panelOf(seeker.seat(), seeker.terms()), title);
    }

    private Tally tally(Seeker<A> seeker) {
        int all = toFind(seeker.rival(), seeker.terms());
        int left = left(seeker);
        List<Tally.Bar> parts = IntStream.range(0, all > 1 ? all : 0)
                .mapToObj(part -> new Tally.Bar(1, part >= left))
                .toList();
        return new Tally(say("left", left, points(seeker)), parts);
    }
}
