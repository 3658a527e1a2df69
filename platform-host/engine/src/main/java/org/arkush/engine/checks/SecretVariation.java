package org.arkush.engine.checks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.DiceSource;
import org.arkush.engine.referee.Played;

/**
 * A match that differs from another in one secret: a secret move, a part of one, or one use of the dice.
 *
 * @param run the varied match, played up to and including the difference
 * @param audience who may know the secret; empty for dice whose audience the plugin has not declared
 * @param change says what differs
 */
record SecretVariation(CheckedMatch run, Optional<Audience> audience, Text change) {
    private static final int MOVES_SEARCHED = 100;
    private static final int MOST_SECRETS = 6;
    private static final int REDRAWS = 4;
    private static final int WORDS_FOR_A_TOKEN = 3;

    static Stream<SecretVariation> allOf(CheckedMatch run) {
        return Stream.concat(secretMoves(run).stream().flatMap(index -> ofMove(run, index)), ofLuck(run));
    }

    /** Finds each seat's last secret move with each verb, since an earlier one may have been taken back. */
    private static List<Integer> secretMoves(CheckedMatch run) {
        Map<String, Integer> last = new LinkedHashMap<>();
        for (int index = 0; index < Math.min(run.played.size(), MOVES_SEARCHED); index++) {
            MatchRecord.Line line = run.tried.get(index);
            if (!line.move().details().isEmpty() && secretPrompt(run, index).isPresent()) {
                last.put(line.seat() + line.move().verb(), index);
            }
        }
        return last.values().stream().limit(MOST_SECRETS).toList();
    }

    private static Optional<Prompt> secretPrompt(CheckedMatch run, int index) {
        Played move = run.played.get(index);
        return run.scene(run.after(index), Optional.of(move.seat())).prompts().stream()
                .filter(prompt -> prompt.secret()
                        && prompt.verb().equals(run.tried.get(index).move().verb()))
                .findFirst();
    }

    /** Varies the whole move, and also single parts, so that a variation survives when other parts are revealed. */
    private static Stream<SecretVariation> ofMove(CheckedMatch run, int index) {
        Prompt prompt = secretPrompt(run, index).orElseThrow();
        Move made = run.tried.get(index).move();
        Dice dice = run.referee.seed().dice("redraw", 0, index);
        List<Move> others = Stream.generate(() -> run.referee.suggest(prompt, dice))
                .limit(REDRAWS)
                .toList();
        int size = prompt.input() instanceof Input.Tokens ? WORDS_FOR_A_TOKEN : 1;
        int parts = made.words().size() / size;
        Stream<List<Move>> inPart = parts < 2
                ? Stream.empty()
                : partsToVary(prompt, parts, dice)
                        .distinct()
                        .map(part -> others.stream()
                                .map(other -> withPartOf(other, made, part * size, size))
                                .toList());
        return Stream.concat(Stream.of(others), inPart)
                .flatMap(candidates -> firstLegal(run, index, candidates).stream());
    }

    /** Any one kind of token may be the one that stays hidden, so each token is varied. */
    private static Stream<Integer> partsToVary(Prompt prompt, int parts, Dice dice) {
        return prompt.input() instanceof Input.Tokens
                ? IntStream.range(0, parts).boxed()
                : Stream.of(parts - 1, parts - 2, dice.below(parts));
    }

    private static Move withPartOf(Move other, Move made, int from, int size) {
        List<String> words = new ArrayList<>(made.words());
        for (int word = from; word < Math.min(from + size, other.words().size()); word++) {
            words.set(word, other.words().get(word));
        }
        return new Move(made.verb(), String.join(" ", words));
    }

    private static Optional<SecretVariation> firstLegal(CheckedMatch run, int index, List<Move> candidates) {
        Seat seat = run.played.get(index).seat();
        for (Move other : candidates) {
            CheckedMatch varied = run.upTo(index);
            if (!other.equals(run.tried.get(index).move())
                    && varied.tryMove(seat, other).isEmpty()) {
                return Optional.of(new SecretVariation(
                        varied,
                        Optional.of(Audience.only(seat)),
                        Text.of("check.other-move", index + 1, other.toString())));
            }
        }
        return Optional.empty();
    }

    /** Varies each seat's first use of the dice for each purpose. */
    private static Stream<SecretVariation> ofLuck(CheckedMatch run) {
        DiceSource usual = DiceSource.of(run.referee.seed());
        List<DiceSource.Roll> rolls = new ArrayList<>();
        CheckedMatch noting = run.restartedWith(roll -> {
            rolls.add(roll);
            return usual.dice(roll);
        });
        Map<String, Map.Entry<DiceSource.Roll, Integer>> first = new LinkedHashMap<>();
        for (int moves = 0; moves <= Math.min(run.played.size(), MOVES_SEARCHED); moves++) {
            if (moves > 0) {
                noting.tryMove(
                        run.played.get(moves - 1).seat(),
                        run.tried.get(moves - 1).move());
            }
            for (DiceSource.Roll roll : rolls) {
                first.putIfAbsent(roll.seat() + roll.purpose(), Map.entry(roll, moves));
            }
            rolls.clear();
        }
        return first.values().stream()
                .filter(use -> use.getKey().seenBy().filter(Audience::open).isEmpty())
                .limit(MOST_SECRETS)
                .flatMap(use -> rerolled(run, use.getKey(), use.getValue()));
    }

    /** Rolls again twice, since one roll may give the same result as the original. */
    private static Stream<SecretVariation> rerolled(CheckedMatch run, DiceSource.Roll changed, int moves) {
        DiceSource usual = DiceSource.of(run.referee.seed());
        Text change = Text.of(
                "check.other-luck",
                changed.purpose().substring(changed.purpose().indexOf('/') + 1),
                moves);
        return Stream.of(1, 2)
                .map(again -> run.restartedWith(roll -> roll.equals(changed)
                                ? run.referee.seed().dice("reroll", again, moves)
                                : usual.dice(roll))
                        .replay(run.tried.subList(0, moves)))
                .filter(varied -> varied.played.size() == moves)
                .map(varied -> new SecretVariation(varied, changed.seenBy(), change));
    }
}
