package org.arkush.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Person;
import org.arkush.core.screens.ClockReading;
import org.arkush.core.screens.History;
import org.arkush.core.screens.Screen;
import org.arkush.core.screens.Seating;
import org.arkush.core.words.Printable;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.words.Words;
import org.arkush.terminal.art.SceneArt;
import org.arkush.terminal.console.Console;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Prints a match to a console: its events, board, rules and help. */
final class Narrator {
    private static final int MOST_REPEATED = 10;

    private final Match match;
    private final Console console;
    private final Function<Catalogue, Words> vocabulary;
    private final Set<String> verbsExplained = new HashSet<>();
    private final Set<Text> hintsGiven = new HashSet<>();
    private final List<Text> newEvents = new ArrayList<>();
    private long newEventsMark;
    private int linesShown;
    private @Nullable History shownHistory;
    private boolean noticeShown;

    Narrator(Match match, Console console, Function<Catalogue, Words> vocabulary) {
        this.match = match;
        this.console = console;
        this.vocabulary = vocabulary;
    }

    /** Uses the messages of the match's own plugins, which may differ from the installed ones. */
    private Words words() {
        return vocabulary
                .apply(match.progress().catalogue())
                .naming(seat -> Seating.of(match, Person.OPERATOR).nameOf(seat));
    }

    void say(Text text) {
        console.show(words().say(text));
    }

    String translate(Text text) {
        return words().say(text);
    }

    /** When a match is resumed, only the last three lines of its history are printed. */
    void showIntroduction(Screen screen) {
        sayInBold(words().say(
                        "terminal.title",
                        match.header().nameIn(words()),
                        match.header().id()));
        showRules();
        say(Text.of("terminal.welcome"));
        linesShown = Math.max(0, screen.history().lines().size() - 3);
        shownHistory = screen.history();
    }

    void showNewEvents(Screen screen) {
        if (newEvents.isEmpty()) {
            newEventsMark = console.mark();
        }
        List<Text> lines = screen.history().lines();
        for (Text line :
                lines.subList(Math.min(lines.size(), linesShown + revealedIn(screen.history())), lines.size())) {
            newEvents.add(line);
            say(line);
        }
        linesShown = lines.size();
        shownHistory = screen.history();
        if (!noticeShown && screen.history().notice().isPresent()) {
            noticeShown = true;
            say(screen.history().notice().get());
        }
    }

    /** Counts the secret lines of earlier moves that join the history when the match ends. They are not new events. */
    private int revealedIn(History history) {
        History before = shownHistory;
        return before == null || before.viewer().equals(history.viewer())
                ? 0
                : match.progress().log().subList(0, before.entriesRead()).stream()
                        .mapToInt(entry -> entry.toldTo(history.viewer()).size()
                                - entry.toldTo(before.viewer()).size())
                        .sum();
    }

    /** Prints the new events again if the board has pushed them off the screen. */
    void repeatScrolledEvents(Screen screen) {
        if (!newEvents.isEmpty() && console.hasScrolledPast(newEventsMark)) {
            console.show("");
            newEvents.stream()
                    .skip(Math.max(0, newEvents.size() - MOST_REPEATED))
                    .forEach(this::say);
            sayInBold(words().say(screen.headline()));
        }
        newEvents.clear();
    }

    void showBoard(Screen screen) {
        console.show("");
        new SceneArt(words(), console.width()).draw(screen.scene()).forEach(console::show);
        console.show("");
        sayInBold(words().say(screen.headline()));
        screen.scene().status().forEach(this::say);
        ClockReading.of(match).ifPresent(this::showClocks);
    }

    private void showClocks(ClockReading reading) {
        List<String> clocks = reading.seats().stream()
                .map(clock -> translate(Text.of(
                        clock.running() ? "terminal.clock-running" : "terminal.clock",
                        new Seat(clock.seat()),
                        Timekeeper.inFigures(clock.left()))))
                .toList();
        say(Text.of(reading.paused() ? "terminal.clocks-paused" : "terminal.clocks", String.join(" · ", clocks)));
    }

    /** Says what to do, and how to type each verb the first time that it comes up. */
    void showInstructions(List<Prompt> prompts) {
        prompts.stream().findFirst().filter(usual -> !hasSubject(usual)).ifPresent(usual -> say(usual.instruction()));
        List<String> openOrders = prompts.stream()
                .filter(Narrator::hasSubject)
                .flatMap(TypedMove::withDetails)
                .toList();
        if (!openOrders.isEmpty()) {
            say(Text.of("terminal.open-orders", String.join(", ", openOrders)));
        }
        prompts.stream().map(Prompt::verb).filter(verbsExplained::add).forEach(this::explainVerb);
        hintsFor(prompts).filter(hintsGiven::add).forEach(this::sayIndented);
    }

    /** Says what else can be typed now, where the prompts do not. */
    void showOtherCommands(Screen screen) {
        if (screen.seating().awaitedHere(screen.position().status()).isEmpty()) {
            say(Text.of("terminal.others-move"));
        }
        screen.withdrawer().ifPresent(seat -> say(Text.of("terminal.may-withdraw")));
        screen.secretNews().forEach(seat -> say(Text.of("terminal.secret-news", seat, seat.number())));
        screen.drafts().forEach(draft -> say(Text.of("terminal.draft", draft.toString())));
    }

    /** Prints the player's last move and everything since, as that player saw it. */
    void showRecentEvents(Screen screen) {
        List<Text> lines = screen.history().lines();
        lines.subList(lines.size() - screen.recent(), lines.size()).forEach(this::say);
    }

    void forgetInstructions() {
        verbsExplained.clear();
        hintsGiven.clear();
    }

    void showRules() {
        match.referee().setup().explain().forEach(this::sayIndented);
    }

    void showHistory(Screen screen) {
        if (screen.history().lines().isEmpty()) {
            say(Text.of("terminal.no-history"));
        }
        screen.history().lines().forEach(this::say);
    }

    void showHelp(List<String> commands, List<Prompt> prompts) {
        match.referee().verbs().keySet().forEach(this::explainVerb);
        hintsFor(prompts).forEach(this::sayIndented);
        commands.forEach(command -> sayIndented(Text.of("terminal.command." + command)));
        // An example of a secret move could give a secret away, unless it is a whole new layout.
        prompts.stream()
                .findFirst()
                .filter(usual -> !usual.secret() || usual.input() instanceof Input.Pieces)
                .flatMap(usual -> match.referee().example(usual, Seed.ZERO.dice("example", 0, 0)))
                .ifPresent(example -> say(Text.of("terminal.example", example.toString())));
    }

    private static boolean hasSubject(Prompt prompt) {
        return prompt.input() instanceof Input.Spot spot && spot.subject().isPresent();
    }

    private void explainVerb(String verb) {
        sayIndented(requireNonNull(match.referee().verbs().get(verb)));
    }

    private static Stream<Text> hintsFor(List<Prompt> prompts) {
        return prompts.stream()
                .flatMap(prompt -> TypingHints.of(prompt).hints().stream())
                .distinct();
    }

    private void sayIndented(Text text) {
        console.show("  " + words().say(text));
    }

    private void sayInBold(String line) {
        console.show(new AttributedString(Printable.of(line), AttributedStyle.BOLD));
    }
}
