package org.arkush.api.secret;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Table;
import org.arkush.api.open.ListedMove;

/**
 * Chooses one move for the computer in a {@link SecretGame}. It imagines secrets that fit its seat's answers, and makes
 * the move that wastes least for what it would learn. That rule is known as information-directed sampling.
 */
@Internal
public final class SamplingPlayer<S, A> {
    /** A move that teaches nothing counts as this many bits, so that the least wasteful of such moves is made. */
    private static final double LEAST_INFORMATION = 0.05;

    /** Under a tight limit on steps there are fewer samples, so that each has at least this many. */
    private static final int STEPS_FOR_A_SAMPLE = 500;

    /** A secret that the computer thinks possible, with the weight of that belief. */
    private record Belief<S, A>(S secret, double weight, ToDoubleFunction<Probe<A>> promise) {}

    /**
     * What a move is expected to bring.
     *
     * @param waste its cost, unless it finds something
     * @param bits how much its answer would tell
     */
    private record Rating(ListedMove move, double waste, double bits, double promise) {
        double price() {
            return StrictMath.log(waste * waste / (bits + LEAST_INFORMATION)) - promise;
        }
    }

    private final SecretGame<S, A> game;
    private final SecretMatch<S, A> view;
    private final Table table;
    private final Dice dice;
    private long steps;

    /** The table must hold nothing that the view's seat may not know. */
    public SamplingPlayer(SecretMatch<S, A> view, Table table, Dice dice) {
        this.game = SecretMatchState.of(view).game();
        this.view = view;
        this.table = table;
        this.dice = dice;
    }

    /** Returns nothing while secrets are being hidden, or if the game lists no move. */
    public Optional<Move> move(Bot.Level level, int mostSteps) {
        if (!view.toHide().isEmpty()) {
            return Optional.empty();
        }
        Seeker<A> seeker = view.seeker(view.viewer().orElseThrow(), table);
        List<Belief<S, A>> beliefs = beliefs(seeker, level, mostSteps);
        double most = Collections.max(beliefs, comparingDouble(Belief::weight)).weight;
        List<S> likely = beliefs.stream()
                .filter(belief -> belief.weight == most)
                .map(Belief::secret)
                .toList();
        List<Rating> ratings = dice.shuffled(game.movesToTry(seeker, likely)).stream()
                .map(move -> rate(move, seeker, beliefs))
                .toList();
        if (ratings.isEmpty()) {
            return Optional.empty();
        }
        Rating chosen = level == Bot.Level.GENTLE
                ? gentleChoice(ratings, seeker)
                : Collections.min(ratings, comparingDouble(Rating::price));
        return Optional.of(game.write(chosen.move, table));
    }

    /** Returns how many answers it has worked out, which is the same on every machine. */
    public long stepsTaken() {
        return steps;
    }

    /** The lower levels imagine fewer secrets, and forget their oldest answers. */
    private List<Belief<S, A>> beliefs(Seeker<A> seeker, Bot.Level level, int mostSteps) {
        int made = seeker.probes().size();
        int budget = Math.min(mostSteps, level.among(10_000, 20_000, 100_000, 1_000_000));
        int count = Math.min(level.among(1, 2, 4, 300), 1 + budget / STEPS_FOR_A_SAMPLE);
        Sampler<S, A> sampler =
                new Sampler<>(game, seeker, level.among(made / 3, made * 2 / 3, made, made), this::told, dice);
        List<Sampler.Sample<S>> samples = sampler.sample(count, budget);
        steps += sampler.stepsTaken();
        int fewestErrors =
                samples.stream().mapToInt(Sampler.Sample::errors).min().orElseThrow();
        Map<S, Double> weights = new LinkedHashMap<>();
        for (Sampler.Sample<S> sample : samples) {
            weights.put(sample.secret(), StrictMath.pow(Sampler.ODDS_PER_ERROR, sample.errors() - fewestErrors));
        }
        double total = weights.values().stream().mapToDouble(weight -> weight).sum();
        List<Belief<S, A>> beliefs = new ArrayList<>();
        weights.forEach(
                (secret, weight) -> beliefs.add(new Belief<>(secret, weight / total, game.promise(secret, seeker))));
        return beliefs;
    }

    /** A house rule may fail on a table that has no secrets and no memories. The true answer then stands. */
    private A told(Probe<A> truth) {
        try {
            return game.told(truth, table);
        } catch (RuntimeException needsASecret) {
            return truth.answer();
        }
    }

    private Rating rate(ListedMove move, Seeker<A> seeker, List<Belief<S, A>> beliefs) {
        steps += beliefs.size();
        Map<A, Double> chances = new LinkedHashMap<>();
        double waste = 0;
        double promise = 0;
        for (Belief<S, A> belief : beliefs) {
            Probe<A> probe = new Probe<>(seeker.seat(), move, game.answer(belief.secret, move, seeker));
            chances.merge(probe.answer(), belief.weight, Double::sum);
            waste += game.finds(probe) ? 0 : belief.weight * game.cost(probe);
            promise += belief.weight * belief.promise.applyAsDouble(probe);
        }
        double bits = 0;
        for (double chance : chances.values()) {
            bits -= chance > 0 ? chance * StrictMath.log(chance) / StrictMath.log(2) : 0;
        }
        return new Rating(move, waste, bits, promise);
    }

    /** Moves at random. While it is not behind, it mostly passes over the moves that it expects to find something. */
    private Rating gentleChoice(List<Rating> shuffled, Seeker<A> seeker) {
        boolean holdsBack = game.left(seeker) <= game.left(view.seeker(seeker.rival(), table)) && dice.below(4) > 0;
        List<Rating> idle = Immutables.only(shuffled, rating -> rating.waste > 0);
        return (holdsBack && !idle.isEmpty() ? idle : shuffled).get(0);
    }
}
