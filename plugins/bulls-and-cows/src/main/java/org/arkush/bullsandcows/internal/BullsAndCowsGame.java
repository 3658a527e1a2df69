package org.arkush.bullsandcows.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.open.ListedMove;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.secret.Probe;
import org.arkush.api.secret.Secret;
import org.arkush.api.secret.SecretGame;
import org.arkush.api.secret.SecretMatch;
import org.arkush.api.secret.Seeker;
import org.arkush.bullsandcows.BullsAndCows;
import org.arkush.bullsandcows.Duel;
import org.arkush.bullsandcows.Guess;
import org.pf4j.Extension;

/** Each picks a secret number, and both guess in turn. */
@Extension
public final class BullsAndCowsGame extends SecretGame<String, Guess> {
    @Override
    public GameInfo info() {
        return GameInfo.of(
                        BullsAndCows.ID,
                        List.of(BullsAndCows.GUESS, BullsAndCows.SECRET),
                        BullsAndCows.LENGTH,
                        BullsAndCows.REPEATS,
                        BullsAndCows.GUESSES)
                .alsoAlone()
                .withEachSeatsOwn(BullsAndCows.GUESSES)
                .withCategory(GameCategory.SEEKING)
                .withAge(8)
                .withMinutes(10)
                .withQuestionsIn(BullsAndCows.class);
    }

    @Override
    public void check(Terms terms) {
        new Numbers(terms).requireSome();
    }

    @Override
    public List<Text> explain(Terms terms) {
        String alone = terms.seats().size() == 1 ? ".alone" : "";
        List<Text> lines = new ArrayList<>(
                List.of(say("rules.secret" + alone, new Numbers(terms).described()), say("rules.answer")));
        lines.add(say("rules.outcome" + alone, terms.get(BullsAndCows.LENGTH)).assuming(BullsAndCows.OUTCOME));
        terms.seats().stream()
                .filter(seat -> terms.get(BullsAndCows.EXTRA_GUESSES, seat) > 0)
                .forEach(seat -> lines.add(say("rules.extra", seat, terms.get(BullsAndCows.EXTRA_GUESSES, seat))));
        List<Integer> limits = terms.seats().stream()
                .map(seat -> Math.max(0, mostMoves(seat, terms)))
                .distinct()
                .toList();
        if (limits.size() > 1) {
            lines.add(say(
                    "rules.limit.own",
                    say("limit-of", Seat.ONE, limits.get(0)),
                    say("limit-of", Seat.TWO, limits.get(1))));
        } else if (limits.get(0) > 0) {
            lines.add(say("rules.limit" + alone, limits.get(0)));
        }
        return lines;
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        // With more than this, a short number would often be found in the first turn.
        int most = terms.get(BullsAndCows.LENGTH) - 1;
        start.give(BullsAndCows.EXTRA_GUESSES, Math.min(most, start.bySize(1, 2, 3)));
    }

    @Override
    public void publish(Facts<SecretMatch<String, Guess>, SecretMatch<String, Guess>> facts) {
        DuelFacts.publish(facts);
    }

    @Override
    public Option<Integer> headStart() {
        return BullsAndCows.EXTRA_GUESSES;
    }

    @Override
    public Step<SecretMatch<String, Guess>> play(SecretMatch<String, Guess> duel, Seat seat, Move move, Table table) {
        Numbers numbers = new Numbers(table);
        boolean isRandomGuess = move.verb().equals(BullsAndCows.GUESS) && move.says("random");
        Move meant = isRandomGuess ? new Move(move.verb(), numbers.deal(table.dice(numbers.name()))) : move;
        return super.play(duel, seat, meant, table);
    }

    @Override
    protected Secret<String> secret(Seat owner, Terms terms) {
        return new Numbers(terms);
    }

    @Override
    protected ListedMove read(Move typed, Seeker<Guess> guesser) {
        return guessOf(new Numbers(guesser.terms()).read(typed.details(), BullsAndCows.MAY_GUESS));
    }

    @Override
    protected Move write(ListedMove guess, Terms terms) {
        return new Move(guess.verb(), guess.word());
    }

    @Override
    protected List<ListedMove> movesToTry(Seeker<Guess> guesser, List<String> likely) {
        return likely.stream().map(BullsAndCowsGame::guessOf).toList();
    }

    @Override
    protected Guess answer(String secret, ListedMove guess, Seeker<Guess> guesser) {
        return Guess.at(secret, guesser.seat(), guess.word());
    }

    @Override
    protected boolean finds(Probe<Guess> probe) {
        return probe.answer().isRight();
    }

    @Override
    protected int difference(Guess one, Guess other) {
        int bulls = one.bulls() - other.bulls();
        return Math.max(Math.abs(bulls), Math.abs(bulls + one.cows() - other.cows()));
    }

    @Override
    protected int mostMoves(Seat seat, Terms terms) {
        return terms.ask(BullsAndCows.MOST_GUESSES, seat);
    }

    @Override
    protected Guess told(Probe<Guess> truth, Table table) {
        return table.ask(BullsAndCows.ANSWER, truth.answer());
    }

    @Override
    protected boolean earnsAnother(Probe<Guess> probe, Table table) {
        return table.ask(BullsAndCows.EARNS_ANOTHER, probe.answer());
    }

    @Override
    protected Optional<Status.Over> outcome(SecretMatch<String, Guess> duel, Table table) {
        return table.ask(BullsAndCows.OUTCOME, (Duel) duel);
    }

    @Override
    protected Event reportHiding(Seat owner) {
        return Event.of(BullsAndCows.SECRET, owner).told(Audience.EVERYONE, say("has-chosen", owner));
    }

    @Override
    protected List<Event> report(Probe<Guess> probe, Seeker<Guess> guesser) {
        return List.of(Event.of(BullsAndCows.GUESS, probe.by())
                .with("bulls", probe.answer().bulls())
                .with("cows", probe.answer().cows())
                .told(Audience.EVERYONE, say("guessed", probe.by(), line(probe))));
    }

    /** Lists a seat's guesses under the secret that it is trying to find. */
    @Override
    protected Panel page(Seeker<Guess> guesser, SecretMatch<String, Guess> view) {
        Seat seat = guesser.seat();
        Text secret = say(
                view.viewer().equals(Optional.of(seat.opponent())) ? "own-number" : "sought",
                view.soughtBy(seat).orElse("?".repeat(guesser.terms().get(BullsAndCows.LENGTH))));
        return new ListPanel(
                panelOf(seat, guesser.terms()),
                Text.nameOf(seat),
                Stream.concat(Stream.of(secret), guesser.probes().stream().map(this::line))
                        .toList());
    }

    /** Only guesses that fit the answers so far are suggested, so that a match of random moves ends soon. */
    @Override
    protected List<Prompt> prompts(Seeker<Guess> guesser) {
        Terms terms = guesser.terms();
        Input digits = new Input.Line(terms.get(BullsAndCows.LENGTH), true, dice -> imagine(guesser, dice));
        return List.of(Prompt.of(BullsAndCows.GUESS, say("guess", new Numbers(terms).described()), digits)
                .inPlainSight());
    }

    @Override
    protected Duel published(SecretMatch<String, Guess> match) {
        return new Duel(match);
    }

    private Text line(Probe<Guess> probe) {
        Guess guess = probe.answer();
        return say("answer", guess.digits(), guess.bulls(), guess.cows());
    }

    private static ListedMove guessOf(String digits) {
        return ListedMove.of(BullsAndCows.GUESS).saying(digits);
    }
}
