package org.arkush.engine.checks;

import static java.util.Comparator.comparingInt;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.Position;
import org.arkush.engine.setup.HeadStarts;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Finds a head start that wins the match in the first turn, or that harms the seat that it is meant to help. */
final class HeadStartCheck {
    private static final Bot.Level LEVEL = Bot.Level.NORMAL;

    /** A longer match is finished at random, which is quicker. */
    private static final int MOVES_OF_BOTS = 120;

    private static final int LONGEST_MATCH = 500;

    /** A first turn that wins under this many seeds is not luck. */
    private static final int FIRST_TURN_SEEDS = 3;

    private static final int LONGEST_FIRST_TURN = 40;

    /**
     * Each worse result adds one to the evidence of harm, and each better one takes three off. A head start that changes
     * nothing but the luck then reaches this less than once in a hundred times.
     */
    private static final int PROOF_OF_HARM = 8;

    private static final int WEIGHT_OF_A_BETTER_RESULT = 3;
    private static final int MOST_SEEDS = 40;

    /** A head start of one size gets this many moves of testing, unless there is evidence of harm. */
    private static final int MOVES_FOR_A_SIZE = 200;

    private final Setup usual;
    private final CheckContext context;
    private final Map<Integer, CheckedMatch> evenMatches = new HashMap<>();

    private HeadStartCheck(Setup usual, CheckContext context) {
        this.usual = usual;
        this.context = context;
    }

    static void run(Setup usual, CheckContext context) {
        context.announce("check.step.head-starts", CheckContext.describe(usual.agreed()));
        context.attempt(
                Optional.of(usual.agreed()),
                () -> new HeadStartCheck(usual, context).firstFailure().ifPresent(context.findings::add));
    }

    private Optional<Finding> firstFailure() {
        for (HeadStarts.Size size :
                usual.seats().size() > 1 ? HeadStarts.offeredIn(usual) : List.<HeadStarts.Size>of()) {
            context.tried.add(Check.HEAD_STARTS);
            Optional<Finding> failure = usual.seats().stream()
                    .flatMap(seat -> decidesTheMatch(size, seat).stream())
                    .findFirst()
                    .or(() -> doesHarm(size));
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    private Optional<Finding> decidesTheMatch(HeadStarts.Size size, Seat seat) {
        Setup even = usual.with(Setting.FIRST, Integer.toString(seat.number()));
        Setup helped = helping(seat, size, even);
        boolean always = IntStream.rangeClosed(1, FIRST_TURN_SEEDS)
                .allMatch(seed -> winsInFirstTurn(context.start(helped, seed), seat)
                        && !winsInFirstTurn(context.start(even, seed), seat));
        CheckedMatch shown = context.start(helped, 1);
        return always && winsInFirstTurn(shown, seat)
                ? Optional.of(shown.finding(Check.HEAD_STARTS, Text.of("check.head-start-decides", nameOf(size), seat)))
                : Optional.empty();
    }

    /** Plays until another seat's turn. That seat may first make one secret move, such as placing its pieces. */
    private boolean winsInFirstTurn(CheckedMatch run, Seat helped) {
        while (run.played.size() < LONGEST_FIRST_TURN
                && !run.position().status().isOver()) {
            Position now = run.position();
            Seat mover = Collections.min(now.status().awaited(), comparingInt(now::movesMadeBy));
            List<Prompt> prompts = run.scene(now, Optional.of(mover)).prompts();
            if (mover.equals(helped)) {
                if (winsByAPrompt(run, helped, prompts)) {
                    return true;
                }
            } else if (now.movesMadeBy(mover) > 0 || !prompts.stream().allMatch(Prompt::secret)) {
                return false;
            }
            moveFor(mover, run);
            if (mover.equals(helped) && resultOf(run, helped) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Tries each prompt once, since the computer may not know of a move that ends the match. A winning move is left played. */
    private static boolean winsByAPrompt(CheckedMatch run, Seat seat, List<Prompt> prompts) {
        Dice dice = run.referee.seed().dice("check", seat.number(), run.played.size());
        for (Prompt prompt : prompts) {
            Move move = run.referee.suggest(prompt, dice);
            CheckedMatch tried = run.upTo(run.played.size());
            if (tried.tryMove(seat, move).isEmpty() && resultOf(tried, seat) > 0) {
                return run.tryMove(seat, move).isEmpty();
            }
        }
        return false;
    }

    /** Compares matches between equal bots that differ only in the head start, until the evidence is clear. */
    private Optional<Finding> doesHarm(HeadStarts.Size size) {
        int evidence = 0;
        int lastMove = context.moves + MOVES_FOR_A_SIZE;
        for (int seed = 1; seed <= MOST_SEEDS && (evidence > 0 || context.moves < lastMove); seed++) {
            CheckedMatch even = evenMatches.computeIfAbsent(seed, number -> playedOut(usual, number));
            List<Seat> losersFirst = usual.seats().stream()
                    .sorted(comparingInt(seat -> resultOf(even, seat)))
                    .toList();
            for (Seat seat : losersFirst) {
                CheckedMatch helped = playedOut(helping(seat, size, usual), seed);
                int change = resultOf(helped, seat) - resultOf(even, seat);
                evidence += change < 0 ? 1 : change > 0 ? -WEIGHT_OF_A_BETTER_RESULT : 0;
                if (evidence < 0) {
                    return Optional.empty();
                } else if (evidence == PROOF_OF_HARM) {
                    return Optional.of(
                            helped.finding(Check.HEAD_STARTS, Text.of("check.head-start-harms", nameOf(size), seat)));
                }
            }
        }
        return Optional.empty();
    }

    /** A match that is cut short counts as a draw. */
    private CheckedMatch playedOut(Setup setup, int seed) {
        CheckedMatch run = context.start(setup, seed);
        while (run.played.size() < LONGEST_MATCH && !run.position().status().isOver()) {
            moveFor(run.position().status().awaited().get(0), run);
        }
        context.count(run);
        return run;
    }

    /** 1 for a win, -1 for a loss, and otherwise 0. */
    private static int resultOf(CheckedMatch run, Seat seat) {
        if (run.position().status() instanceof Status.Over end && !end.winners().isEmpty()) {
            return end.winners().contains(seat) ? 1 : -1;
        }
        return 0;
    }

    private void moveFor(Seat seat, CheckedMatch run) {
        BotTurn turn = new BotTurn(run.referee, run.position(), seat).withShortSearch();
        BotTurn.Choice choice = run.played.size() < MOVES_OF_BOTS
                ? turn.choose(run.referee.setup().ownBotFor(LEVEL), LEVEL)
                : turn.atRandom();
        run.tryMove(seat, choice.move()).ifPresent(refusal -> {
            throw refusal;
        });
    }

    private Setup helping(Seat seat, HeadStarts.Size size, Setup even) {
        return even.with(HeadStarts.SETTING.of(seat).key(), size.name());
    }

    private static String nameOf(HeadStarts.Size size) {
        return HeadStarts.SETTING.option().type().format(size);
    }
}
