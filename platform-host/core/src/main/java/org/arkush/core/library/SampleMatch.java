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
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.SheetPanel;
import org.arkush.core.work.Allowance;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Language;

/** One match between computers, always the same, to take pictures from. It is played only as far as they need,
 * and its allowance lasts. */
public final class SampleMatch {

    private static final int MOST_MOVES = 400;
    private static final int MOST_MOVES_FOR_A_COVER = 44;
    private static final int MARKS_ON_A_COVER = 40;

    private final Referee referee;
    private final Catalogue catalogue;
    private final Allowance allowance;
    private final Position start;
    private final List<Played> moves = new ArrayList<>();
    private int lastPictured;

    public SampleMatch(Setup setup, Catalogue catalogue, Allowance allowance) {
        this.allowance = allowance;
        // By its name, so that the variants of one game do not all look alike.
        int luck = setup.agreed().title().in(Language.EN).hashCode();
        this.referee = new Referee(setup, Seed.of(Integer.toUnsignedLong(luck)));
        this.catalogue = catalogue;
        this.start = referee.start();
    }

    /** The first panel, once there is enough on it to tell the game by. */
    public Optional<Panel> thumbnail() {
        int count = firstCount(after -> after == MOST_MOVES_FOR_A_COVER
                        || panelsAfter(after).stream().limit(1).anyMatch(SampleMatch::isWellFilled))
                .orElseGet(moves::size);
        return panelsAfter(count).stream().findFirst();
    }

    /** All the paper with nothing hidden, once every side has laid out its pieces. A game with none has its cover. */
    public List<Panel> afterPlacement() {
        if (!isArranging(start)) {
            return thumbnail().stream().toList();
        }
        Position ready = positionAfter(
                firstCount(count -> !isArranging(positionAfter(count))).orElseGet(moves::size));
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
        Optional<Integer> moment = firstCount(happens.and(nextOwn)).or(() -> firstCount(happens));
        lastPictured = moment.orElse(lastPictured);
        return moment.flatMap(count -> changedBy(count, Seat.ONE));
    }

    /** As the winner sees it. */
    Optional<Panel> atTheEnd() {
        return firstCount(count -> positionAfter(count).status().isOver())
                .flatMap(count -> changedBy(
                        count,
                        ((Status.Over) positionAfter(count).status())
                                .winners().stream().findFirst().orElse(Seat.ONE)));
    }

    /** The least number of moves after which the condition holds. */
    private Optional<Integer> firstCount(Predicate<Integer> condition) {
        for (int count = 1; count <= moves.size() || playOn(); count++) {
            if (condition.test(count)) {
                return Optional.of(count);
            }
        }
        return Optional.empty();
    }

    private boolean playOn() {
        Position position = positionAfter(moves.size());
        if (position.status().isOver() || moves.size() == MOST_MOVES || allowance.isSpent()) {
            return false;
        }
        Seat seat = position.status().awaited().get(0);
        // The pictures are the first seat's, so it should be the one that wins.
        Bot.Level level = seat.equals(Seat.ONE) ? Bot.Level.NORMAL : Bot.Level.EASY;
        // Nothing times a bot here, so only one from the game's own plugin is trusted to play.
        moves.add(new BotTurn(referee, position, seat)
                .withShortSearch()
                .choose(catalogue.ownBotFor(referee.setup().game().id(), level), level)
                .played());
        return true;
    }

    /** Of the panels that a move changed, the one with the most that is new. What has gone from it does not count. */
    private Optional<Panel> changedBy(int count, Seat seenBy) {
        List<Panel> before = panelsAfter(count - 1, seenBy);
        List<Panel> after = panelsAfter(count, seenBy);
        return after.stream()
                .filter(panel -> !before.contains(panel))
                .max(comparingInt(panel -> newOn(panel, before)))
                .or(() -> after.stream().findFirst());
    }

    private static int newOn(Panel panel, List<Panel> before) {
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

    private boolean isArranging(Position position) {
        return position.status().awaited().stream()
                .flatMap(seat -> referee.scene(position, Viewer.at(seat)).prompts().stream())
                .anyMatch(prompt -> prompt.input() instanceof Input.Pieces || prompt.input() instanceof Input.Tokens);
    }

    private Position positionAfter(int count) {
        return count == 0 ? start : moves.get(count - 1).position();
    }

    private static boolean isWellFilled(Panel panel) {
        return contentsOf(panel).size() >= MARKS_ON_A_COVER;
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
