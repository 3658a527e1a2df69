package sprouts;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Drawing;
import sprouts.Position.Link;
import sprouts.Solver.Verdict;

/** Each level plays perfectly once the end is near enough for it to see. The gentle one then tries to lose. */
public final class SproutsBot implements Bot<Sprouts.State> {
    private static final int MOST_POSITIONS = 5_000;
    private static final int MOST_LINES_TRIED = 4;

    @Override
    public String game() {
        return Sprouts.ID;
    }

    @Override
    public Move choose(Sprouts.State state, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        Regions regions = Regions.of(state.sheet());
        Position now = regions.position();
        boolean seesTheEnd = now.livesLeft() <= level.among(8, 4, 6, Integer.MAX_VALUE);
        Solver solver = new Solver(seesTheEnd ? MOST_POSITIONS : 0);
        List<Map.Entry<Link, Verdict>> replies = dice.shuffled(now.links()).stream()
                .map(link -> Map.entry(link, solver.verdictOn(now.after(link))))
                .toList();
        Comparator<Map.Entry<Link, Verdict>> bestFirst = Map.Entry.comparingByValue();
        return replies.stream()
                .sorted(level == Level.GENTLE ? bestFirst.reversed() : bestFirst)
                .limit(MOST_LINES_TRIED)
                .flatMap(reply -> drawn(reply.getKey(), regions).stream())
                .findFirst()
                .orElseGet(() -> prompts.get(0).suggest(dice));
    }

    /** Returns nothing if the line would be too tight to pass as drawn by hand. */
    private static Optional<Move> drawn(Link link, Regions regions) {
        if (link.isEmptyLoop()) {
            int spot = regions.spotAt(regions.start(link)) + 1;
            return Optional.of(new Move(Sprouts.DRAW, spot + " " + spot));
        }
        return new Router(regions, Seat.ONE).draw(link).flatMap(line -> {
            String path = Drawing.of(List.of(line.points())).path();
            try {
                new LineJudge(regions.sheet()).read(path, Seat.ONE);
                return Optional.of(new Move(Sprouts.DRAW, path));
            } catch (Refusal tight) {
                return Optional.empty();
            }
        });
    }
}
