package org.arkush.app.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.core.library.Listing;
import org.arkush.core.library.OptionField;
import org.arkush.core.library.SetupForm;
import org.arkush.engine.formulas.Slots;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.Published;
import org.arkush.engine.setup.CustomPieces;
import org.arkush.engine.setup.HeadStarts;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.ProposalResolver;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;

/** Games and variants, each with its options and the house rules that fit it. */
final class GamesListing {
    /** Drawings are left out, because their text would fill the screen. */
    private static final int LONGEST_VALUE = 60;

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
            List<Asked> questions,
            List<FormulaEntry> formulas,
            @JsonUnwrapped OwnOptions own,
            List<String> headStarts,
            Map<String, String> extras) {}

    private record Asked(String constant, String type, String meaning) {}

    GamesListing(Shell shell, Library library, Words words) {
        this.shell = shell;
        this.library = library;
        this.words = words;
    }

    void printAs(Form form) {
        List<Listing> listings = Listing.allIn(library, words);
        switch (form) {
            case TEXT -> listings.forEach(this::print);
            case JSON -> shell.printJson(listings.stream().map(this::entry).toList());
            case QUESTIONS -> listings.stream().filter(GamesListing::isAGame).forEach(this::printQuestions);
        }
    }

    private Entry entry(Listing listing) {
        SetupForm form = formOf(listing);
        List<Setting<?>> settings = Stream.concat(
                        Setting.of(gameOf(listing).info()).stream(),
                        fittingIn(form).stream().flatMap(rule -> settingsOf(rule).stream()))
                .toList();
        return new Entry(
                listing,
                form.seats(),
                form.options(),
                fittingIn(form),
                questionsOf(listing),
                formulasOf(listing),
                OwnOptions.among(settings, words),
                headStartsOf(listing),
                extrasOf(listing));
    }

    private void printQuestions(Listing listing) {
        shell.print(listing.id() + " — " + listing.name());
        questionsOf(listing)
                .forEach(asked -> shell.print("  " + asked.constant() + ": " + asked.type() + " — " + asked.meaning()));
        Published published = Published.by(gameOf(listing).game());
        published.actions().forEach(action -> shell.print("  " + words.say("games.action", action)));
        published
                .events()
                .forEach(event -> shell.print("  "
                        + words.say("games.event", event.kind(), String.join(", ", event.fields()), event.constant())));
        Setup usual = setupOf(listing);
        usual.game()
                .game()
                .explain(usual)
                .forEach(sentence -> shell.print("  "
                        + words.say(
                                "games.sentence",
                                sentence.key().replaceFirst(".*?\\.rules\\.([^.]+).*", "$1"),
                                sentence)));
        formulasOf(listing).forEach(formula -> formula.inText("  ", words).forEach(shell::print));
    }

    private void print(Listing listing) {
        shell.print(listing.id() + " — " + listing.name());
        if (!listing.description().isEmpty()) {
            shell.print("  " + listing.description());
        }
        if (isAGame(listing)) {
            printGame(listing);
        } else {
            printVariant(listing);
        }
        shell.print("");
    }

    private void printGame(Listing listing) {
        printOptions("  ", Setting.of(gameOf(listing).info()));
        List<String> headStarts = headStartsOf(listing);
        if (!headStarts.isEmpty()) {
            shell.print("  " + words.say("games.head-start", String.join(", ", headStarts)));
        }
        for (SetupForm.RuleField rule : fittingIn(formOf(listing))) {
            shell.print("  --rule " + rule.id() + " — " + rule.name() + ". " + rule.description());
            printOptions("    ", settingsOf(rule));
        }
    }

    private void printVariant(Listing listing) {
        SetupForm form = formOf(listing);
        List<SetupForm.RuleField> rules = fittingIn(form);
        printBriefly("games.options", form.options().stream().map(option -> option.key() + "=" + option.value()));
        extrasOf(listing)
                .forEach((key, value) -> shell.print("    " + key + "=" + Ascii.truncate(value, LONGEST_VALUE, "…")));
        printBriefly(
                "games.rules-on", rules.stream().filter(SetupForm.RuleField::on).map(SetupForm.RuleField::id));
        printBriefly(
                "games.rules-fit", rules.stream().filter(rule -> !rule.on()).map(SetupForm.RuleField::id));
    }

    private void printOptions(String indent, List<Setting<?>> settings) {
        settings.stream()
                .filter(setting -> CustomPieces.of(setting).isEmpty())
                .forEach(setting -> shell.print(OptionLine.of(setting, words).inText(indent, words)));
        OwnOptions.among(settings, words).inText(indent, words).forEach(shell::print);
    }

    private void printBriefly(String label, Stream<String> items) {
        String all = items.collect(joining(" "));
        if (!all.isEmpty()) {
            shell.print("  " + words.say(label, all));
        }
    }

    private List<Asked> questionsOf(Listing listing) {
        return Published.by(gameOf(listing).game()).questions().stream()
                .map(question -> new Asked(question.constant(), question.type(), words.say(question.meaning())))
                .toList();
    }

    private List<FormulaEntry> formulasOf(Listing listing) {
        return unlessRefused(() -> Slots.of(gameOf(listing), library.catalogue().messages()).values().stream()
                .map(slot -> FormulaEntry.of(slot, words))
                .toList());
    }

    private List<String> headStartsOf(Listing listing) {
        return unlessRefused(() -> HeadStarts.offeredIn(setupOf(listing)).stream()
                .map(HeadStarts.SETTING.option().type()::format)
                .toList());
    }

    /** A variant's pieces, formulas and seats' own values. */
    private Map<String, String> extrasOf(Listing listing) {
        Proposal proposal = library.proposal(listing.id());
        List<Setting<?>> extras = unlessRefused(() -> new ProposalResolver(proposal, library.catalogue()).extras());
        return Maps.toMap(
                Lists.transform(extras, Setting::key),
                key -> requireNonNull(proposal.settings().get(key)));
    }

    private SetupForm formOf(Listing listing) {
        return SetupForm.of(library.proposal(listing.id()), library.catalogue(), words);
    }

    private Setup setupOf(Listing listing) {
        return Setup.of(library.proposal(listing.id()), library.catalogue());
    }

    private InstalledGame gameOf(Listing listing) {
        return requireNonNull(library.catalogue().games().get(listing.game()));
    }

    private List<Setting<?>> settingsOf(SetupForm.RuleField rule) {
        return Setting.of(
                requireNonNull(library.catalogue().rules().get(rule.id())).info());
    }

    private static List<SetupForm.RuleField> fittingIn(SetupForm form) {
        return form.rules().stream().filter(rule -> rule.obstacle() == null).toList();
    }

    private static boolean isAGame(Listing listing) {
        return listing.id().equals(listing.game());
    }

    /** One faulty plugin must not keep the others from being listed. {@code check} names its fault. */
    private static <T> List<T> unlessRefused(Supplier<List<T>> part) {
        try {
            return part.get();
        } catch (Refusal refusal) {
            return List.of();
        }
    }
}
