package org.arkush.terminal;

import com.google.common.collect.Streams;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.options.OptionType;
import org.arkush.api.scene.Prompt;
import org.arkush.core.matches.Attempt;
import org.arkush.core.matches.Bots;
import org.arkush.core.matches.HeldBack;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Progress;
import org.arkush.core.people.Person;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.screens.Screen;
import org.arkush.core.screens.Seating;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.threads.Workers;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Request;
import org.arkush.engine.words.Words;
import org.arkush.terminal.console.Console;
import org.jspecify.annotations.Nullable;

/** A match in the terminal. Every move is saved as it is made, so it may end at any moment. */
final class TerminalMatch {
    private static final Duration BOT_PACE = Duration.ofMillis(350);
    private static final List<String> COMMANDS = List.of("board", "history", "rules", "peek", "hint", "help", "quit");

    private final Match match;
    private final Bots bots;
    private final LoadedPlugins plugins;
    private final Console console;
    private final Narrator narrator;
    private @Nullable Screen lastShared;
    private boolean leaving;
    private boolean refused;

    TerminalMatch(Match match, Bots bots, LoadedPlugins plugins, Console console, Function<Catalogue, Words> words) {
        this.match = match;
        this.bots = bots;
        this.plugins = plugins;
        this.console = console;
        this.narrator = new Narrator(match, console, words);
    }

    /** Plays until the end, or until the input ends. Returns whether every line was accepted. */
    boolean play(Workers workers) {
        try (Timekeeper timekeeper =
                new Timekeeper(match, workers, notice -> console.interject(narrator.translate(notice)))) {
            timekeeper.start();
            return playTurns();
        }
    }

    private boolean playTurns() {
        narrator.showIntroduction(sharedScreen());
        while (!leaving) {
            moveBots();
            Screen screen = sharedScreen();
            narrator.showNewEvents(screen);
            if (screen.position().status().isOver()) {
                narrator.showBoard(screen);
                narrator.repeatScrolledEvents(screen);
                return !refused;
            } else if (screen.actor().isEmpty()) {
                narrator.showBoard(screen);
                narrator.repeatScrolledEvents(screen);
                if (waitForEnter(Text.of("terminal.others-move"))) {
                    catchUp();
                }
            } else if (screen.handOver().isPresent() && console.isInteractive()) {
                handOver(screen);
            } else {
                takeTurn(screen);
            }
        }
        narrator.say(Text.of("terminal.saved", match.header().id()));
        return !refused;
    }

    private void catchUp() {
        plugins.current();
        match.catchUp();
        match.gatherConsents();
    }

    private void moveBots() {
        for (Optional<Seat> due = Bots.due(match); due.isPresent(); due = Bots.due(match)) {
            narrator.showNewEvents(sharedScreen());
            if (console.isInteractive()) {
                Uninterruptibles.sleepUninterruptibly(BOT_PACE);
            }
            Outcomes.await(bots.move(match, due.get()));
        }
    }

    private void handOver(Screen shared) {
        Seat seat = shared.handOver().orElseThrow();
        showPrivately(seat, shared, () -> {
            Screen first = privateScreen(seat);
            narrator.forgetInstructions();
            for (Screen own = first;
                    !leaving && own.privacyKey().equals(first.privacyKey());
                    own = privateScreen(seat)) {
                takeTurn(own);
            }
        });
    }

    /**
     * Asks for Enter and then shows a seat's secrets; a shared keyboard has no other way to see them. Any other line
     * may come from another player, such as a takeback, so it is handled as usual and no secret is shown.
     */
    private void showPrivately(Seat seat, Screen shared, Runnable secretWork) {
        narrator.say(Text.of("terminal.hand-over", seat));
        readAndHandle("> ", List.of(), line -> {
            if (!line.isBlank()) {
                handleLine(line, shared, List.of());
                return;
            }
            match.attend(Person.OPERATOR, Optional.of(seat));
            console.privately(() -> {
                secretWork.run();
                if (!leaving) {
                    narrator.showBoard(privateScreen(seat));
                    waitForEnter(Text.of("terminal.hide"));
                }
            });
        });
    }

    private void readAndHandle(String prompt, List<String> completions, Consumer<String> action) {
        try {
            console.ask(prompt, completions).ifPresentOrElse(action, () -> leaving = true);
        } catch (Refusal refusal) {
            refused = true;
            narrator.say(refusal.reason());
        }
    }

    /** Shows the board, and reads lines until one of them changes the match. */
    private void takeTurn(Screen screen) {
        List<Prompt> prompts = TypedMove.promptsOf(screen);
        narrator.showBoard(screen);
        narrator.showInstructions(prompts);
        narrator.repeatScrolledEvents(screen);
        narrator.showOtherCommands(screen);
        screen.drafts().forEach(draft -> console.remember(draft.toString()));
        String name = narrator.translate(screen.seating().nameOf(screen.actor().orElseThrow()));
        List<String> completions = Streams.concat(
                        prompts.stream().flatMap(TypedMove::completions),
                        Stream.of(Move.RESIGN.verb()),
                        Stream.of(Request.Kind.values())
                                .filter(kind -> screen.mayAsk(kind).isPresent())
                                .map(Request.Kind::verb),
                        screen.withdrawer().map(seat -> Request.WITHDRAW.verb()).stream(),
                        COMMANDS.stream())
                .toList();
        while (!leaving
                && match.progress().position().equals(screen.position())
                && Seating.of(match, Person.OPERATOR).equals(screen.seating())) {
            readAndHandle(name + "> ", completions, line -> handleLine(line, screen, prompts));
        }
    }

    private void handleLine(String line, Screen screen, List<Prompt> prompts) {
        Move typed = Move.of(line);
        if (typed.verb().isEmpty() || typed.verb().startsWith("#")) {
            catchUp();
            return;
        }
        // A game's own verb wins over a command of the same name.
        switch (match.referee().verbs().containsKey(typed.verb()) ? "" : typed.verb()) {
            case "help", "?", "допомога", "довідка" -> narrator.showHelp(COMMANDS, prompts);
            case "board", "поле" -> narrator.showBoard(screen);
            case "history", "історія" -> narrator.showHistory(screen);
            case "rules", "правила" -> narrator.showRules();
            case "peek", "підглянути" -> peek(typed, screen);
            case "hint", "підказка" -> hint(screen);
            case "quit", "exit", "вихід", "вийти" -> leaving = true;
            default -> {
                // The seat may have been given away while the prompt stood open.
                match.catchUp();
                play(TypedMove.read(line, match, screen));
            }
        }
    }

    private void play(Attempt attempt) {
        if (endsTheMatch(attempt)
                && console.isInteractive()
                && !console.agrees(
                        narrator.translate(Text.of("terminal." + attempt.move().verb() + "-sure")))) {
            return;
        }
        try {
            match.play(attempt.warning(console.isInteractive()));
        } catch (HeldBack warning) {
            if (console.agrees(narrator.translate(Text.of("terminal.play-it", warning.reason())))) {
                match.play(attempt);
            }
        } catch (Refusal refusal) {
            throw match.referee().verbs().containsKey(attempt.move().verb())
                    ? refusal
                    : new Refusal("terminal.try-help", refusal.reason());
        }
    }

    private boolean endsTheMatch(Attempt attempt) {
        Progress now = match.progress();
        return attempt.move().equals(Move.RESIGN)
                || (attempt.move().equals(Move.of(Request.Kind.ABANDON.verb()))
                        && now.referee().mayAsk(now.position(), attempt.seat(), Request.Kind.ABANDON));
    }

    /** A hint for a secret move is itself a secret, so it is refused on a screen that two people share. */
    private void hint(Screen screen) {
        if (screen.handOver().isPresent() && screen.mayHint()) {
            throw new Refusal("terminal.hint-secret");
        }
        narrator.say(Text.of(
                "terminal.hint", bots.hint(match, screen.actor().orElseThrow()).toString()));
    }

    private void peek(Move typed, Screen screen) {
        if (!screen.seating().isShared() || screen.privateFor().isPresent()) {
            narrator.showBoard(screen);
            return;
        }
        Seat seat = typed.details().isEmpty()
                ? screen.actor().orElseThrow()
                : new Seat(new OptionType.Range(1, screen.seating().seats().size()).parse(typed.details()));
        match.seatOf(Person.OPERATOR, seat.number());
        if (!console.isInteractive()) {
            throw new Refusal("terminal.no-privacy");
        }
        showPrivately(seat, screen, () -> narrator.showRecentEvents(privateScreen(seat)));
    }

    private boolean waitForEnter(Text question) {
        narrator.say(question);
        leaving = console.ask("> ", List.of())
                .filter(answer -> !List.of("quit", "exit", "вихід", "вийти").contains(Typed.keyword(answer)))
                .isEmpty();
        return !leaving;
    }

    private Screen sharedScreen() {
        Seating seating = Seating.of(match, Person.OPERATOR);
        lastShared = lastShared != null && lastShared.seating().equals(seating)
                ? lastShared.next(match.progress(), seating, Optional.empty())
                : Screen.of(match.progress(), seating, Optional.empty());
        return lastShared;
    }

    private Screen privateScreen(Seat seat) {
        return Screen.of(match.progress(), Seating.of(match, Person.OPERATOR), Optional.of(seat));
    }
}
