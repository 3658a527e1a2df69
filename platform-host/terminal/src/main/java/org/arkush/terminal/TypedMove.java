package org.arkush.terminal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Typed;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.core.matches.Attempt;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Person;
import org.arkush.core.screens.Screen;
import org.arkush.engine.referee.Request;

/**
 * Reads a typed line as a move, with the terminal's two short cuts: places with no verb, and a seat's number in front.
 */
final class TypedMove {
    private static final String CELL = "(?:\\p{L}{1,2}[^\\p{L}0-9]*[0-9]+|[0-9]+[^\\p{L}0-9]*\\p{L}{1,2})";
    private static final Pattern BARE_CELLS = Pattern.compile(CELL + "(?:[^\\p{L}0-9]{1,3}" + CELL + ")?[.!]?");

    private TypedMove() {}

    static Attempt read(String line, Match match, Screen screen) {
        Set<String> verbs = match.referee().verbs().keySet();
        Move move = Move.of(line);
        Seat seat = screen.actor().orElseThrow();
        if (move.verb().matches("[0-9]{1,2}")
                && verbs.contains(Move.of(move.details()).verb())) {
            seat = match.referee().seat(Integer.parseInt(move.verb()));
            move = Move.of(move.details());
        } else if (isARequest(move, match)) {
            seat = screen.asker().orElse(seat);
        } else if (!verbs.contains(move.verb())) {
            move = promptFor(Typed.tidy(line), promptsOf(screen))
                    .map(prompt -> new Move(prompt.verb(), line))
                    .orElse(move);
        }
        return Attempt.in(screen.position(), match.seatOf(Person.OPERATOR, seat.number()), move);
    }

    /** A line with no verb answers the prompt whose named places it has, or else the usual one if it names cells. */
    static Optional<Prompt> promptFor(String line, List<Prompt> prompts) {
        return prompts.stream()
                .filter(prompt -> namesPlacesOf(prompt.input(), line))
                .findFirst()
                .or(() -> prompts.stream().findFirst().filter(usual -> namesCellsFor(usual.input(), line)));
    }

    private static boolean namesPlacesOf(Input input, String line) {
        if (input instanceof Input.Places places) {
            List<String> words = List.of(Typed.inLatin(line).split("[ :]", -1));
            return places.answers().stream()
                    .anyMatch(answer -> answer.details().equalsIgnoreCase(line)
                            || answer.taps().containsAll(words));
        }
        return input instanceof Input.Cells cells
                && !cells.grid().isRegular()
                && cells.singles().anyMatch(line::equalsIgnoreCase);
    }

    private static boolean namesCellsFor(Input input, String line) {
        Matcher cells = BARE_CELLS.matcher(line);
        return input instanceof Input.Places
                ? cells.lookingAt()
                : (input instanceof Input.Cells || input instanceof Input.Edges) && cells.matches();
    }

    private static boolean isARequest(Move move, Match match) {
        return !match.referee().ownVerbs().containsKey(move.verb())
                && Stream.of(Request.Kind.values()).anyMatch(kind -> kind.verb().equals(move.verb()));
    }

    /** The lines that Tab completion offers. */
    static Stream<String> completions(Prompt prompt) {
        return Stream.concat(Stream.of(prompt.verb()), withDetails(prompt));
    }

    /** The prompt's verb with each cell, choice or subject that it lists. */
    static Stream<String> withDetails(Prompt prompt) {
        return TypingHints.of(prompt).details().stream().map(each -> prompt.verb() + " " + each);
    }

    /** The prompts of the player to move, even those that a shared screen hides. */
    static List<Prompt> promptsOf(Screen screen) {
        return screen.handOver()
                .map(seat -> screen.referee().scene(screen.position(), Viewer.at(seat)))
                .orElse(screen.scene())
                .prompts();
    }
}
