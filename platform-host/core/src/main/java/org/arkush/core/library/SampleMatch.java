package org.arkush.core.library;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.SheetPanel;
import org.arkush.core.work.Allowance;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Language;

/**
 * A repeatable match between bots, to take pictures from. It is played only as far as the pictures need, and stops when
 * its allowance is spent.
 */
public final class SampleMatch {
    private static final int MOST_MOVES = 400;
    private static final int MOST_THUMBNAIL_MOVES = 44;
    private static final int THUMBNAIL_MARKS = 40;

    private final Referee referee;
    private final Allowance allowance;
    private final Position start;
    private final List<Played> moves = new ArrayList<>();
    private int lastPictured;

    public SampleMatch(Setup setup, Allowance allowance) {
        this.allowance = allowance;
        // The seed comes from the name, so that the variants of one game do not all look alike.
        int seed = setup.agreed().title().in(Language.EN).hashCode();
        this.referee = new Referee(setup, Seed.of(Integer.toUnsignedLong(seed)));
        this.start = referee.start();
    }

    /** The first panel, once it has enough marks to recognise the game by. */
    public Optional<Panel> thumbnail() {
        int count = movesUntil(after -> after == MOST_THUMBNAIL_MOVES
                        || panelsAfter(after).stream().limit(1).anyMatch(this::hasEnoughMarks))
                .orElseGet(moves::size);
        return panelsAfter(count).stream().findFirst();
    }

    /** All panels with nothing hidden, once the pieces are placed. A game with no placing gives its thumbnail. */
    public List<Panel> afterPlacement() {
        if (!isPlacingPieces(start)) {
            return thumbnail().stream().toList();
        }
        Position ready = positionAfter(
                movesUntil(count -> !isPlacingPieces(positionAfter(count))).orElseGet(moves::size));
        return referee.scene(ready, new Viewer(Optional.of(Seat.ONE), true)).panels();
    }

    /**
     * The panel that a move with an event of this kind changed. The first seat's next such move is preferred, so that
     * pictures asked for in turn tell one story.
     */
    Optional<Panel> atNext(String kind) {
        Predicate<Integer> happens = count -> moves.get(count - 1).events().stream()
                .anyMatch(event -> event.kind().equals(kind));
        Predicate<Integer> nextOwn =
                count -> count > lastPictured && moves.get(count - 1).seat().equals(Seat.ONE);
        Optional<Integer> moment = movesUntil(happens.and(nextOwn)).or(() -> movesUntil(happens));
        lastPictured = moment.orElse(lastPictured);
        return moment.flatMap(count -> changedBy(count, Seat.ONE));
    }

    /** The panel that the last move changed, as the winner sees it. */
    Optional<Panel> atTheEnd() {
        return movesUntil(count -> positionAfter(count).status().isOver())
                .flatMap(count -> changedBy(
                        count,
                        ((Status.Over) positionAfter(count).status())
                                .winners().stream().findFirst().orElse(Seat.ONE)));
    }

    /** The least number of moves after which the condition holds. */
    private Optional<Integer> movesUntil(Predicate<Integer> condition) {
        for (int count = 1; count <= moves.size() || playNextMove(); count++) {
            if (condition.test(count)) {
                return Optional.of(count);
            }
        }
        return Optional.empty();
    }

    private boolean playNextMove() {
        Position position = positionAfter(moves.size());
        if (position.status().isOver() || moves.size() == MOST_MOVES || allowance.isSpent()) {
            return false;
        }
        Seat seat = position.status().awaited().get(0);
        // The pictures are the first seat's, so it should be the one that wins.
        Bot.Level level = seat.equals(Seat.ONE) ? Bot.Level.NORMAL : Bot.Level.EASY;
        // There is no time limit here, so only a bot from the game's own plugin may play.
        moves.add(new BotTurn(referee, position, seat)
                .withShortSearch()
                .choose(referee.setup().ownBotFor(level), level)
                .played());
        return true;
    }

    /** The panel to which a move added the most marks. */
    private Optional<Panel> changedBy(int count, Seat seenBy) {
        List<Panel> before = panelsAfter(count - 1, seenBy);
        List<Panel> after = panelsAfter(count, seenBy);
        return after.stream()
                .filter(panel -> !before.contains(panel))
                .max(comparingInt(panel -> countNewMarks(panel, before)))
                .or(() -> after.stream().findFirst());
    }

    private static int countNewMarks(Panel panel, List<Panel> before) {
        Set<Object> fresh = new HashSet<>(contentsOf(panel));
        before.stream()
                .filter(old -> old.id().equals(panel.id()))
                .forEach(old -> contentsOf(old).forEach(fresh::remove));
        return fresh.size();
    }

    private List<Panel> panelsAfter(int count) {
        return panelsAfter(count, Seat.ONE);
    }

    private List<Panel> panelsAfter(int count, Seat seenBy) {
        Position position = positionAfter(count);
        return referee.scene(position, Referee.viewer(position, Optional.of(seenBy)))
                .panels();
    }

    private boolean isPlacingPieces(Position position) {
        return position.status().awaited().stream()
                .flatMap(seat -> referee.scene(position, Viewer.at(seat)).prompts().stream())
                .anyMatch(prompt -> prompt.input() instanceof Input.Pieces || prompt.input() instanceof Input.Tokens);
    }

    private Position positionAfter(int count) {
        return count == 0 ? start : moves.get(count - 1).position();
    }

    private boolean hasEnoughMarks(Panel panel) {
        if (!(panel instanceof GridPanel board)) {
            return contentsOf(panel).size() >= THUMBNAIL_MARKS;
        }
        // Named places are themselves the picture, so they must not all be drawn over.
        int covered = board.marks().stream()
                .filter(mark -> mark.figure() instanceof Figure.Doodle)
                .mapToInt(mark -> mark.place().size())
                .sum();
        return board.grid().isRegular()
                ? countNewMarks(board, panelsAfter(0)) >= THUMBNAIL_MARKS
                : 3 * covered >= board.grid().area();
    }

    private static List<?> contentsOf(Panel panel) {
        return panel.match(new Panel.Cases<List<?>>() {
            @Override
            public List<?> grid(GridPanel grid) {
                return grid.marks();
            }

            @Override
            public List<?> sheet(SheetPanel sheet) {
                return sheet.marks();
            }

            @Override
            public List<?> list(ListPanel list) {
                return list.lines();
            }
        });
    }
}
