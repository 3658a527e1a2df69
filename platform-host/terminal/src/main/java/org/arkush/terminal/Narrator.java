package org.arkush.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Person;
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

/** Writes a match to a console: its news, its board, its rules and its help. */
final class Narrator {
    private static final int MOST_RECAPPED = 10;

    private final Match match;
    private final Console console;
    private final Function<Catalogue, Words> vocabulary;
    private final Set<String> verbsExplained = new HashSet<>();
    private final Set<Text> hintsGiven = new HashSet<>();
    private final List<Text> unanswered = new ArrayList<>();
    private long beforeTheNews;
    private int linesTold;
    private @Nullable History told;
    private boolean noticeTold;

    Narrator(Match match, Console console, Function<Catalogue, Words> vocabulary) {
        this.match = match;
        this.console = console;
        this.vocabulary = vocabulary;
    }

    /** Those of the match's own plugins, which need not be the installed ones. */
    private Words words() {
        return vocabulary
                .apply(match.progress().catalogue())
                .naming(seat -> Seating.of(match, Person.OPERATOR).nameOf(seat));
    }

    void say(Text text) {
        console.show(words().say(text));
    }

    String phrase(Text text) {
        return words().say(text);
    }

    /** Of a resumed match's history, only the last few lines count as news. */
    void introduce(Screen screen) {
        emphasise(words().say(
                        "terminal.title",
                        match.header().nameIn(words()),
                        match.header().id()));
        rules();
        say(Text.of("terminal.welcome"));
        linesTold = Math.max(0, screen.history().lines().size() - 3);
        told = screen.history();
    }

    void news(Screen screen) {
        if (unanswered.isEmpty()) {
            beforeTheNews = console.mark();
        }
        List<Text> lines = screen.history().lines();
        for (Text line :
                lines.subList(Math.min(lines.size(), linesTold + revealedIn(screen.history())), lines.size())) {
            unanswered.add(line);
            say(line);
        }
        linesTold = lines.size();
        told = screen.history();
        if (!noticeTold && screen.history().notice().isPresent()) {
            noticeTold = true;
            say(screen.history().notice().get());
        }
    }

    /** At the end, the secret lines of earlier moves join the history. They are no news. */
    private int revealedIn(History history) {
        History before = told;
        return before == null || before.viewer().equals(history.viewer())
                ? 0
                : match.progress().log().subList(0, before.moves()).stream()
                        .mapToInt(entry -> entry.toldTo(history.viewer()).size()
                                - entry.toldTo(before.viewer()).size())
                        .sum();
    }

    /** Tells the news again if the board has pushed it off the screen. */
    void recap(Screen screen) {
        if (!unanswered.isEmpty() && console.hasScrolledPast(beforeTheNews)) {
            console.show("");
            unanswered.stream()
                    .skip(Math.max(0, unanswered.size() - MOST_RECAPPED))
                    .forEach(this::say);
            emphasise(words().say(screen.headline()));
        }
        unanswered.clear();
    }

    void board(Screen screen) {
        console.show("");
        new SceneArt(words(), console.width()).draw(screen.scene()).forEach(console::show);
        console.show("");
        emphasise(words().say(screen.headline()));
        screen.scene().status().forEach(this::say);
    }

    /** Says what to do, and how to type each verb the first time that it comes up. */
    void instruct(List<Prompt> prompts) {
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
    void advise(Screen screen) {
        if (screen.seating().awaitedHere(screen.position().status()).isEmpty()) {
            say(Text.of("terminal.others-move"));
        }
        screen.withdrawer().ifPresent(seat -> say(Text.of("terminal.may-withdraw")));
        screen.secretNews().forEach(seat -> say(Text.of("terminal.secret-news", seat, seat.number())));
        screen.drafts().forEach(draft -> say(Text.of("terminal.draft", draft.toString())));
    }

    /** Tells the actor's last move and all since, as the actor heard it. */
    void recent(Screen screen) {
        List<Text> lines = screen.history().lines();
        lines.subList(lines.size() - screen.recent(), lines.size()).forEach(this::say);
    }

    void forgetInstructions() {
        verbsExplained.clear();
        hintsGiven.clear();
    }

    void rules() {
        match.referee().setup().explain().forEach(this::sayIndented);
    }

    void history(Screen screen) {
        if (screen.history().lines().isEmpty()) {
            say(Text.of("terminal.no-history"));
        }
        screen.history().lines().forEach(this::say);
    }

    void help(List<String> commands, List<Prompt> prompts) {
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
        return prompts.stream().flatMap(TypingHints::of).distinct();
    }

    private void sayIndented(Text text) {
        console.show("  " + words().say(text));
    }

    private void emphasise(String line) {
        console.show(new AttributedString(Printable.of(line), AttributedStyle.BOLD));
    }
}
