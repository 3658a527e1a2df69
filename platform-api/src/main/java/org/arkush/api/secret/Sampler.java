package org.arkush.api.secret;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.arkush.api.Dice;

/**
 * Finds secrets that fit a seeker's answers, by the Metropolis algorithm. It varies one secret again and again, keeps
 * every change that fits no worse, and now and then one that does. So it also finds the last few that fit among
 * billions, and the nearest ones if a house rule has lied.
 */
final class Sampler<S, A> {
    static final int STEPS_FOR_ONE = 100_000;

    /** How much less likely a secret is for each way in which it contradicts the answers. */
    static final double ODDS_PER_ERROR = 0.1;

    /** The odds rise towards this while the walk is stuck, and are halfway there after {@link #PATIENCE} changes. */
    private static final double ODDS_WHEN_STUCK = 0.9;

    private static final int PATIENCE = 300;

    /** A step is one answer worked out, and a change to the secret takes about as long as this many. */
    private static final int STEPS_FOR_A_CHANGE = 3;

    /** Whether a secret is allowed may take a formula or a walk over the board to say. */
    private static final int STEPS_TO_ALLOW = 30;

    /** Samples are at least this many changes apart, so that they are not all alike. */
    private static final int CHANGES_BETWEEN_SAMPLES = 50;

    /** A secret, and in how many ways it contradicts the answers. */
    record Sample<S>(S secret, int errors) {}

    /** One probe, with the seeker as it was before it, and the errors of the answers that secrets have given to it. */
    private record Evidence<A>(Probe<A> probe, Seeker<A> before, Map<A, Integer> errors) {}

    private final SecretGame<S, A> game;
    private final Secret<S> secrets;
    private final Function<Probe<A>, A> told;
    private final Dice dice;
    private final List<Evidence<A>> evidence = new ArrayList<>();
    private long steps;

    /** For how many changes the walk has stayed at one number of errors above zero. */
    private int stuck;

    /**
     * @param remembered how many of the seeker's latest probes count
     * @param told what the house rules make of a true answer
     */
    Sampler(SecretGame<S, A> game, Seeker<A> seeker, int remembered, Function<Probe<A>, A> told, Dice dice) {
        this.game = game;
        this.secrets = game.secret(seeker.rival(), seeker.terms());
        this.told = told;
        this.dice = dice;
        List<Probe<A>> probes = seeker.probes();
        for (int index = probes.size() - remembered; index < probes.size(); index++) {
            evidence.add(new Evidence<>(probes.get(index), seeker.afterFirst(index), new HashMap<>()));
        }
    }

    /** Shares the steps among this many samples. Each is the secret that fitted best in its share of the walk. */
    List<Sample<S>> sample(int count, int mostSteps) {
        S dealt = secrets.deal(dice);
        Sample<S> now = new Sample<>(dealt, errorsOf(dealt, Integer.MAX_VALUE));
        List<Sample<S>> samples = new ArrayList<>();
        while (samples.size() < count) {
            long limit = steps + (mostSteps - steps) / (count - samples.size());
            Sample<S> best = now;
            for (int changes = 0; steps < limit && (changes < CHANGES_BETWEEN_SAMPLES || best.errors > 0); changes++) {
                now = next(now);
                best = now.errors <= best.errors ? now : best;
            }
            samples.add(best);
        }
        return samples;
    }

    long stepsTaken() {
        return steps;
    }

    private Sample<S> next(Sample<S> now) {
        steps += STEPS_FOR_A_CHANGE;
        stuck = now.errors > 0 ? stuck + 1 : 0;
        int mostErrors = now.errors + errorsToPutUpWith();
        S varied = secrets.vary(now.secret, dice);
        int errors = errorsOf(varied, mostErrors);
        if (errors > mostErrors) {
            return now;
        }
        steps += STEPS_TO_ALLOW;
        if (!secrets.allows(varied)) {
            return now;
        }
        stuck = errors == now.errors ? stuck : 0;
        return new Sample<>(varied, errors);
    }

    /** Late in a match any change breaks many answers at once, so the longer the walk is stuck, the more it allows. */
    private int errorsToPutUpWith() {
        double odds = (ODDS_PER_ERROR * PATIENCE + ODDS_WHEN_STUCK * stuck) / (PATIENCE + stuck);
        double luck = 1 - dice.fraction();
        int errors = 0;
        for (double chance = odds; luck < chance; chance *= odds) {
            errors++;
        }
        return errors;
    }

    /** Stops counting above the limit. The probe that passed it moves forward, since it is likely to do so again. */
    private int errorsOf(S secret, int limit) {
        int errors = 0;
        for (int index = 0; index < evidence.size(); index++) {
            errors += errorsOf(secret, evidence.get(index));
            if (errors > limit) {
                Collections.swap(evidence, index, Math.max(0, index - 1));
                break;
            }
        }
        return errors;
    }

    /** A house rule may not change every answer, so what was heard may be either the truth or the rule's version of it. */
    private int errorsOf(S secret, Evidence<A> known) {
        steps++;
        Probe<A> heard = known.probe;
        A truth = game.answer(secret, heard.move(), known.before);
        if (truth.equals(heard.answer())) {
            return 0;
        }
        Integer errors = known.errors.get(truth);
        if (errors == null) {
            A retold = told.apply(new Probe<>(heard.by(), heard.move(), truth));
            errors = Math.min(difference(truth, heard.answer()), difference(retold, heard.answer()));
            known.errors.put(truth, errors);
        }
        return errors;
    }

    private int difference(A one, A other) {
        return one.equals(other) ? 0 : Math.max(1, game.difference(one, other));
    }
}
