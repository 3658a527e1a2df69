package org.arkush.app.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Strings;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.core.library.Listing;
import org.arkush.core.library.OptionField;
import org.arkush.core.library.SetupForm;
import org.arkush.engine.plugins.Published;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;

/** Games and variants, each with its options and the house rules that fit it. */
final class GamesListing {
    private final Shell shell;
    private final Library library;
    private final Words words;

    enum Form {
        TEXT,
        JSON,
        QUESTIONS
    }

    private record Entry(
            @JsonUnwrapped Listing listing,
            int seats,
            List<OptionField> options,
            List<SetupForm.RuleField> rules,
            List<Asked> questions) {}

    private record Asked(String constant, String type, String meaning) {}

    GamesListing(Shell shell, Library library, Words words) {
        this.shell = shell;
        this.library = library;
        this.words = words;
    }

    void printAs(Form form) {
        List<Entry> entries =
                Listing.allIn(library, words).stream().map(this::entry).toList();
        switch (form) {
            case TEXT -> entries.forEach(this::print);
            case JSON -> shell.printJson(entries);
            case QUESTIONS -> entries.forEach(this::printQuestions);
        }
    }

    private Entry entry(Listing listing) {
        SetupForm form = SetupForm.of(library.proposal(listing.id()), library.catalogue(), words);
        List<Asked> asked = publishedBy(listing).questions().stream()
                .map(question -> new Asked(question.constant(), question.type(), words.say(question.meaning())))
                .toList();
        return new Entry(
                listing,
                form.seats(),
                form.options(),
                form.rules().stream().filter(rule -> rule.obstacle() == null).toList(),
                asked);
    }

    private void printQuestions(Entry entry) {
        if (entry.listing().id().equals(entry.listing().game())) {
            shell.print(entry.listing().id() + " — " + entry.listing().name());
            entry.questions()
                    .forEach(asked ->
                            shell.print("  " + asked.constant() + ": " + asked.type() + " — " + asked.meaning()));
            Published published = publishedBy(entry.listing());
            published.actions().forEach(action -> shell.print("  " + words.say("games.action", action)));
            published
                    .events()
                    .forEach(event -> shell.print("  "
                            + words.say(
                                    "games.event", event.kind(), String.join(", ", event.fields()), event.constant())));
            Setup usual = Setup.of(Proposal.of(entry.listing().game()), library.catalogue());
            usual.game()
                    .game()
                    .explain(usual)
                    .forEach(sentence -> shell.print("  "
                            + words.say(
                                    "games.sentence",
                                    sentence.key().replaceFirst(".*?\\.rules\\.([^.]+).*", "$1"),
                                    sentence)));
        }
    }

    private Published publishedBy(Listing listing) {
        return Published.by(
                requireNonNull(library.catalogue().games().get(listing.game())).game());
    }

    private void print(Entry entry) {
        Listing listing = entry.listing();
        shell.print(listing.id() + " — " + listing.name());
        if (!listing.description().isEmpty()) {
            shell.print("  " + listing.description());
        }
        if (listing.id().equals(listing.game())) {
            entry.options().forEach(option -> printOption("  ", option));
            for (SetupForm.RuleField rule : entry.rules()) {
                shell.print("  --rule " + rule.id() + " — " + rule.name() + ". " + rule.description());
                rule.options().forEach(option -> printOption("    ", option));
            }
        } else {
            printBriefly("games.options", entry.options().stream().map(option -> option.key() + "=" + option.value()));
            printBriefly(
                    "games.rules-on",
                    entry.rules().stream().filter(SetupForm.RuleField::on).map(SetupForm.RuleField::id));
            printBriefly(
                    "games.rules-fit",
                    entry.rules().stream().filter(rule -> !rule.on()).map(SetupForm.RuleField::id));
        }
        shell.print("");
    }

    private void printOption(String indent, OptionField option) {
        Stream<String> range =
                option.least() == null ? Stream.empty() : Stream.of(option.least() + "–" + option.most());
        Stream<String> others = switch (option.type()) {
            case "flag" -> Stream.of("true", "false");
            case "word" -> Stream.of("…");
            default -> Stream.empty();
        };
        String values = Stream.of(range, option.choices().stream().map(OptionField.Named::value), others)
                .flatMap(each -> each)
                .collect(joining(", "));
        shell.print(Strings.padEnd(indent + "--set " + option.key() + "=" + option.value(), 36, ' ') + " "
                + option.name() + " (" + values + ")");
    }

    private void printBriefly(String label, Stream<String> items) {
        String all = items.collect(joining(" "));
        if (!all.isEmpty()) {
            shell.print("  " + words.say(label, all));
        }
    }
}
