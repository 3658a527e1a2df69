package org.arkush.engine.checks;

import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.setup.Setup;

/**
 * Finds a set-up in which the normal level loses to the easy one, as it can under a rule that tells players more than
 * the computer takes in. This is a sequential test of "easy wins 65%" against "it wins half at most".
 */
final class LevelsCheck {
    private static final double EASY_WINS = Math.log(0.65 / 0.5);
    private static final double NORMAL_WINS = Math.log(0.35 / 0.5);

    /** Equal levels reach this less than once in a hundred times. */
    private static final double PROOF = Math.log(100);

    private static final double DISPROOF = -2;
    private static final int MOST_MATCHES = 300;
    private static final int LONGEST_MATCH = 300;

    /** Once this much work is done, only a lead of the easy level keeps the test going. */
    private static final long USUAL_STEPS = 2_000_000;

    private final Setup setup;
    private final CheckContext context;
    private long steps;

    private LevelsCheck(Setup setup, CheckContext context) {
        this.setup = setup;
        this.context = context;
    }

    /** An open game is left out, since its search plays by the rules as they are. */
    static Optional<Finding> run(Setup setup, CheckContext context) {
        return !BotCheck.computerPlays(setup)
                        || setup.game().isOpen()
                        || setup.seats().size() != 2
                ? Optional.empty()
                : new LevelsCheck(setup, context).findInversion();
    }

    private Optional<Finding> findInversion() {
        int easyWins = 0;
        int normalWins = 0;
        for (int seed = 1; seed <= MOST_MATCHES; seed++) {
            Seat easy = setup.seats().get(seed % 2);
            CheckedMatch run = playedOut(easy, seed);
            if (run.position().status() instanceof Status.Over end
                    && end.winners().size() == 1) {
                easyWins += end.winners().contains(easy) ? 1 : 0;
                normalWins += end.winners().contains(easy) ? 0 : 1;
            }
            double evidence = easyWins * EASY_WINS + normalWins * NORMAL_WINS;
            if (evidence >= PROOF) {
                return Optional.of(
                        run.finding(Check.LEVELS, Text.of("check.levels-inverted", easyWins, normalWins, easy)));
            } else if (evidence <= (steps < USUAL_STEPS ? DISPROOF : 0)) {
                break;
            }
        }
        context.tried.add(Check.LEVELS);
        return Optional.empty();
    }

    private CheckedMatch playedOut(Seat easy, int seed) {
        CheckedMatch run = context.start(setup, seed);
        while (run.played.size() < LONGEST_MATCH && !run.position().status().isOver()) {
            Seat seat = run.position().status().awaited().get(0);
            Bot.Level level = seat.equals(easy) ? Bot.Level.EASY : Bot.Level.NORMAL;
            BotTurn turn = new BotTurn(run.referee, run.position(), seat);
            run.tryMove(seat, turn.choose(setup.botFor(level), level).move());
            steps += turn.steps();
        }
        context.count(run);
        return run;
    }
}
