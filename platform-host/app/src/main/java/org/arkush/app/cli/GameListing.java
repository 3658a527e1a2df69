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
import org.arkush.api.Text;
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

/** One game or variant as {@code games} lists it, with its options and the house rules that fit it. */
record GameListing(Listing listing, Library library, CommandIo io) {
    /** Drawings are left out, because their text would fill the screen. */
    private static final int LONGEST_VALUE = 60;

    record Entry(
            @JsonUnwrapped Listing listing,
            int seats,
            List<OptionField> options,
            List<SetupForm.RuleField> rules,
            List<Asked> questions,
            List<FormulaEntry> formulas,
            @JsonUnwrapped OwnOptions own,
            List<String> headStarts,
            Map<String, String> extras) {}

    record Asked(String constant, String type, String meaning) {}

    Entry toJson() {
        SetupForm form = form();
        List<Setting<?>> settings = Stream.concat(
                        Setting.of(game().info()).stream(),
                        fittingIn(form).stream().flatMap(rule -> settingsOf(rule).stream()))
                .toList();
        return new Entry(
                listing,
                form.seats(),
                form.options(),
                fittingIn(form),
                questions(),
                formulas(),
                OwnOptions.among(settings, io.words()),
                headStarts(),
                extras());
    }

    void printQuestions() {
        io.print(listing.id() + " — " + listing.name());
        questions().forEach(asked -> io.print("  " + asked.constant() + ": " + asked.type() + " — " + asked.meaning()));
        Published published = Published.by(game().game());
        published.actions().forEach(action -> sayIndented("games.action", action));
        published
                .events()
                .forEach(event ->
                        sayIndented("games.event", event.kind(), String.join(", ", event.fields()), event.constant()));
        Setup usual = setup();
        for (Text sentence : usual.game().game().explain(usual)) {
            sayIndented("games.sentence", sentence.key().replaceFirst(".*?\\.rules\\.([^.]+).*", "$1"), sentence);
        }
        formulas().forEach(formula -> formula.inText("  ", io.words()).forEach(io::print));
    }

    void print() {
        io.print(listing.id() + " — " + listing.name());
        if (!listing.description().isEmpty()) {
            io.print("  " + listing.description());
        }
        if (isAGame()) {
            printGame();
        } else {
            printVariant();
        }
        io.print("");
    }

    private void printGame() {
        printOptions("  ", Setting.of(game().info()));
        List<String> headStarts = headStarts();
        if (!headStarts.isEmpty()) {
            sayIndented("games.head-start", String.join(", ", headStarts));
        }
        for (SetupForm.RuleField rule : fittingIn(form())) {
            io.print("  --rule " + rule.id() + " — " + rule.name() + ". " + rule.description());
            printOptions("    ", settingsOf(rule));
        }
    }

    private void printVariant() {
        SetupForm form = form();
        List<SetupForm.RuleField> rules = fittingIn(form);
        printBriefly("games.options", form.options().stream().map(option -> option.key() + "=" + option.value()));
        extras().forEach((key, value) -> io.print("    " + key + "=" + Ascii.truncate(value, LONGEST_VALUE, "…")));
        printBriefly(
                "games.rules-on", rules.stream().filter(SetupForm.RuleField::on).map(SetupForm.RuleField::id));
        printBriefly(
                "games.rules-fit", rules.stream().filter(rule -> !rule.on()).map(SetupForm.RuleField::id));
    }

    private void printOptions(String indent, List<Setting<?>> settings) {
        settings.stream()
                .filter(setting -> CustomPieces.of(setting).isEmpty())
                .forEach(setting -> io.print(OptionLine.of(setting, io.words()).inText(indent, io.words())));
        OwnOptions.among(settings, io.words()).inText(indent, io.words()).forEach(io::print);
    }

    private void sayIndented(String key, Object... arguments) {
        io.print("  " + io.words().say(key, arguments));
    }

    private void printBriefly(String label, Stream<String> items) {
        String all = items.collect(joining(" "));
        if (!all.isEmpty()) {
            sayIndented(label, all);
        }
    }

    private List<Asked> questions() {
        return Published.by(game().game()).questions().stream()
                .map(question -> new Asked(
                        question.constant(), question.type(), io.words().say(question.meaning())))
                .toList();
    }

    private List<FormulaEntry> formulas() {
        return unlessRefused(() -> Slots.of(game(), library.catalogue().messages()).values().stream()
                .map(slot -> FormulaEntry.of(slot, io.words()))
                .toList());
    }

    private List<String> headStarts() {
        return unlessRefused(() -> HeadStarts.offeredIn(setup()).stream()
                .map(HeadStarts.SETTING.option().type()::format)
                .toList());
    }

    /** A variant's pieces, formulas and seats' own values. */
    private Map<String, String> extras() {
        Proposal proposal = library.proposal(listing.id());
        List<Setting<?>> extras = unlessRefused(() -> new ProposalResolver(proposal, library.catalogue()).extras());
        return Maps.toMap(
                Lists.transform(extras, Setting::key),
                key -> requireNonNull(proposal.settings().get(key)));
    }

    private SetupForm form() {
        return SetupForm.of(library.proposal(listing.id()), library.catalogue(), io.words());
    }

    private Setup setup() {
        return Setup.of(library.proposal(listing.id()), library.catalogue());
    }

    private InstalledGame game() {
        return library.catalogue().game(listing.game());
    }

    private List<Setting<?>> settingsOf(SetupForm.RuleField rule) {
        return Setting.of(
                requireNonNull(library.catalogue().rules().get(rule.id())).info());
    }

    private static List<SetupForm.RuleField> fittingIn(SetupForm form) {
        return form.rules().stream().filter(rule -> rule.obstacle() == null).toList();
    }

    boolean isAGame() {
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
