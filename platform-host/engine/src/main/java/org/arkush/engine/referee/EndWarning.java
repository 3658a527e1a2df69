package org.arkush.engine.referee;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;

/**
 * What a player is told before a move that would end the match against them. A warning rests only on what they could
 * have worked out themselves, so neither it nor its absence gives away a secret or a roll of the dice.
 */
public final class EndWarning {
    private final Referee referee;
    private final Position before;
    private final Seat seat;

    /** Moves are tried out with these dice, so that the match's own rolls stay unknown. */
    private final Dice dice = Seed.ZERO.dice("warning", 0, 0);

    private EndWarning(Referee referee, Position before, Seat seat) {
        this.referee = referee;
        this.before = before;
        this.seat = seat;
    }

    /** Returns the warning for a move that ends the match, if it needs one. Resigning never does. */
    public static Optional<Text> of(Referee referee, Position before, Move move, Played played) {
        return played.position().status() instanceof Status.Over end
                        && played.effect() == Played.Effect.MOVE
                        && referee.ownVerbs().containsKey(move.verb())
                ? new EndWarning(referee, before, played.seat()).about(move, end)
                : Optional.empty();
    }

    private Optional<Text> about(Move move, Status.Over end) {
        List<Prompt> prompts = referee.scene(before, Viewer.at(seat)).prompts();
        if (prompts.stream().anyMatch(prompt -> prompt.verb().equals(move.verb()) && prompt.warnsOfTheEnd())) {
            return Optional.of(Text.of("warning.ends"));
        }
        return isALoss(end) && seesEverything() && !rollsDice(move) && couldGoOn(prompts)
                ? Optional.of(Text.of("warning.loses"))
                : Optional.empty();
    }

    /** No winner means a draw, except for one who plays alone. */
    private boolean isALoss(Status.Over end) {
        return !end.winners().contains(seat)
                && (!end.winners().isEmpty() || referee.setup().seats().size() == 1);
    }

    /** The view must be the state object itself. A test by equals could depend on a secret, and so leak it. */
    @SuppressWarnings("ReferenceEquality")
    private boolean seesEverything() {
        boolean seesTheState = referee.setup().game().isOpen()
                || (referee.view(before, Viewer.at(seat)) == before.state()
                        && before.memories().isEmpty());
        return seesTheState
                && before.secretMemories().isEmpty()
                && !new SecretDetector(referee).hidesFrom(Optional.of(seat), before);
    }

    private boolean rollsDice(Move move) {
        AtomicBoolean rolled = new AtomicBoolean();
        tryOut(move, roll -> {
            rolled.set(true);
            return dice;
        });
        return rolled.get();
    }

    /** If every move ends the match, a warning would be useless, or would hint that another move wins. */
    private boolean couldGoOn(List<Prompt> prompts) {
        Simulation simulation = new Simulation(referee, dice);
        return prompts.stream()
                .flatMap(prompt -> simulation.answersTo(prompt).map(details -> new Move(prompt.verb(), details)))
                .flatMap(other -> tryOut(other, roll -> dice).stream())
                .anyMatch(status -> !status.isOver());
    }

    private Optional<Status> tryOut(Move move, DiceSource source) {
        try {
            return Optional.of(
                    referee.with(source).simulate(before, seat, move).position().status());
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }
}
