package org.arkush.bullsandcows;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.pf4j.Extension;

/** Each picks a secret number, and both guess in turn. */
@Extension
public final class BullsAndCows implements Game<Duel, Duel> {
    static final String ID = "bulls-and-cows";
    static final String GUESS = "guess";
    private static final String SECRET = "secret";

    @Override
    public GameInfo info() {
        return GameInfo.of(ID, List.of(GUESS, SECRET));
    }

    @Override
    public List<Text> explain(Terms terms) {
        return Stream.of("secret", "answer", "outcome")
                .map(rule -> Text.of("bulls-and-cows.rules." + rule))
                .toList();
    }

    @Override
    public Duel start(Table table) {
        return new Duel(Map.of(), Set.of(), List.of(), table.first(), Optional.empty());
    }

    @Override
    public Step<Duel> play(Duel duel, Seat seat, Move move, Table table) {
        if (move.verb().equals(GUESS) != duel.hasBegun()) {
            throw new Refusal(duel.hasBegun() ? "bulls-and-cows.secret-is-final" : "bulls-and-cows.secret-first");
        }
        String digits = move.says("random")
                ? table.dice("number").pick(Guess.NUMBERS)
                : move.details().replace(" ", "");
        if (!Guess.NUMBERS.contains(digits)) {
            throw new Refusal("bulls-and-cows.four-digits");
        }
        if (!duel.hasBegun()) {
            return Step.to(
                    duel.keeping(seat, digits),
                    new Move(SECRET, digits),
                    Event.of(SECRET, seat).told(Audience.EVERYONE, Text.of("bulls-and-cows.has-chosen", seat)));
        }
        Guess guess = Guess.at(requireNonNull(duel.secrets().get(seat.opponent())), seat, digits);
        Event answer = Event.of(GUESS, seat)
                .with("bulls", guess.bulls())
                .with("cows", guess.cows())
                .told(Audience.EVERYONE, Text.of("bulls-and-cows.guessed", seat, line(guess)));
        return Step.to(duel.after(guess), new Move(GUESS, digits), answer);
    }

    @Override
    public Status status(Duel duel, Table table) {
        if (!duel.hasBegun()) {
            return new Status.Awaiting(table.seats().stream()
                    .filter(seat -> !duel.chosen().contains(seat))
                    .toList());
        } else if (duel.guesses().size() % 2 == 1) {
            return Status.awaiting(duel.first().opponent());
        }
        List<Seat> solved = duel.guesses().stream()
                .filter(guess -> guess.bulls() == Guess.LENGTH)
                .map(Guess::by)
                .toList();
        return solved.isEmpty()
                ? Status.awaiting(duel.first())
                : solved.size() == 1 ? new Status.Over(solved) : Status.draw();
    }

    @Override
    public Duel view(Duel duel, Viewer viewer, Terms terms) {
        return duel.seenBy(viewer);
    }

    @Override
    public Scene draw(Duel duel, Terms terms) {
        Scene scene =
                Scene.of(terms.seats().stream().map(seat -> page(duel, seat)).toArray(Panel[]::new));
        if (!duel.hasBegun()) {
            return scene.with(Prompt.of(
                    SECRET,
                    Text.of("bulls-and-cows.secret"),
                    new Input.Line(Guess.LENGTH, true, dice -> dice.pick(Guess.NUMBERS))));
        }
        // Suggestions that fit the answers so far keep random play short.
        Input guess = new Input.Line(
                Guess.LENGTH,
                true,
                dice -> dice.pick(
                        Guess.fitting(duel.viewer().map(duel::guessesOf).orElse(List.of()))));
        return scene.with(
                Prompt.of(GUESS, Text.of("bulls-and-cows.guess"), guess).inPlainSight());
    }

    private static Panel page(Duel duel, Seat seat) {
        Text secret = Text.of("bulls-and-cows.own-number", duel.secrets().getOrDefault(seat, "????"));
        return new ListPanel(
                "page-" + seat.number(),
                Text.nameOf(seat),
                Stream.concat(Stream.of(secret), duel.guessesOf(seat).stream().map(BullsAndCows::line))
                        .toList());
    }

    private static Text line(Guess guess) {
        return Text.of("bulls-and-cows.answer", guess.digits(), guess.bulls(), guess.cows());
    }
}
