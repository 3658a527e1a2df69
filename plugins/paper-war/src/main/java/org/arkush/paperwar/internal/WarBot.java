package org.arkush.paperwar.internal;

import static java.util.Comparator.comparing;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.Sheet;
import org.arkush.foldedsheet.SheetBot;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.WarView;
import org.pf4j.Extension;

/** Keeps at the unit nearest to its last print, and corrects from its earlier dots. */
@Extension
public final class WarBot extends SheetBot<WarView> {
    public WarBot() {
        super(PaperWar.ID);
    }

    @Override
    protected Optional<Move> fight(WarView view, List<Prompt> prompts, Hand hand, Dice dice) {
        Seat seat = view.viewer().seat().orElseThrow();
        List<Point> targets = view.war().living(seat.opponent()).stream()
                .map(unit -> unit.place().at())
                .toList();
        if (!prompts.get(0).verb().equals(PaperWarGame.FIRE) || targets.isEmpty()) {
            return Optional.empty();
        }
        List<Hand.Mark> earlier = view.war().dots().stream()
                .filter(dot -> dot.shooter().equals(seat))
                .map(dot -> new Hand.Mark(dot.drawn(), dot.printed()))
                .toList();
        Point target = earlier.isEmpty()
                ? dice.pick(targets)
                : Collections.min(
                        targets, comparing(earlier.get(earlier.size() - 1).landed()::distanceTo));
        return Optional.of(new Move(
                PaperWarGame.FIRE,
                Sheet.half(seat).nearestTo(hand.aimAt(target, earlier, dice)).toString()));
    }
}
