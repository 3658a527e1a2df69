package org.arkush.web.routes;

import com.google.common.collect.Lists;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.core.installing.MoreGames;
import org.arkush.core.library.Card;
import org.arkush.core.library.FormErrors;
import org.arkush.core.library.FormulaField;
import org.arkush.core.library.GuestVariants;
import org.arkush.core.library.Guide;
import org.arkush.core.library.Libraries;
import org.arkush.core.library.Listing;
import org.arkush.core.library.PieceTable;
import org.arkush.core.library.PrintableSheet;
import org.arkush.core.library.SampleMatch;
import org.arkush.core.library.SetupForm;
import org.arkush.core.people.Person;
import org.arkush.core.plugins.Strays;
import org.arkush.core.work.Allowance;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.http.Revalidation;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.arkush.web.wire.PanelJson;
import org.arkush.web.wire.PieceTableJson;
import org.arkush.web.wire.PromptJson;

/** The list of games, and their set-up forms and guides. */
record LibraryRoutes(
        Visitors visitors,
        RequestWords wording,
        Provider<Library> library,
        Libraries libraries,
        GuestVariants guests,
        CostlyWork costly,
        MoreGames moreGames,
        Strays strays,
        ResponseCache cache) {
    /** A result that is computed from a draft. */
    private interface DraftAnswer {
        Object of(Draft draft, Library known, Words words, Allowance allowance);
    }

    private record Games(
            List<Card> games, List<OfferedGame> moreGames, List<String> problems, List<UnplayableVariant> unplayable) {}

    private record UnplayableVariant(String id, String name, String reason) {}

    private record OfferedGame(String id, String name, String description) {
        static OfferedGame of(PluginJar jar, Words words) {
            return new OfferedGame(jar.plugin().id(), words.say(jar.name()), words.say(jar.description()));
        }
    }

    private record DraftForm(Card base, SetupForm form) {}

    private record Workshop(Card base, SetupForm form, List<PieceTableJson> tables, List<FormulaField> formulas) {}

    private record GuideStep(Text text, List<PanelJson> panels, boolean changed) {}

    private record BlankJson(
            Text name, List<Text> rules, List<PanelJson> panels, List<PromptJson> opening, int copies) {}

    @Inject
    LibraryRoutes {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/games", this::games);
        routes.after("/api/games", Revalidation::allow);
        routes.get("/api/games/{id}/picture", this::picture);
        routes.post("/api/more-games/{id}", this::add);
        routes.post("/api/setups", forDraft(LibraryRoutes::form));
        routes.post("/api/workshops", forDraft(LibraryRoutes::workshop));
        routes.post("/api/pictures", forDraft(LibraryRoutes::afterPlacement));
        routes.post("/api/guides", forDraft(LibraryRoutes::guide));
        routes.post("/api/blanks", forDraft(LibraryRoutes::blank));
    }

    private void games(Context context) {
        Words words = wording.of(context);
        Person person = visitors.personOf(context);
        Library known = guests.libraryOf(person);
        // Checking a guest's variants may be costly, and the common ones have been checked before.
        List<Card> cards = known.added().isEmpty()
                ? Card.allIn(known, words)
                : costly.run(context, allowance -> Card.allIn(known, words));
        context.json(new Games(
                cards,
                Lists.transform(moreGames.offered(), jar -> OfferedGame.of(jar, words)),
                // A problem names paths on the server, which are the operator's business.
                person.operator() ? problems(words) : List.of(),
                Lists.transform(
                        GuestVariants.unplayableIn(known),
                        each -> new UnplayableVariant(each.id(), words.say(each.name()), words.say(each.reason())))));
    }

    private List<String> problems(Words words) {
        return Stream.concat(library.get().problems().stream(), strays.find().stream())
                .map(FormErrors::withoutIds)
                .map(words::say)
                .toList();
    }

    private void add(Context context) {
        visitors.of(context).requireOperator();
        moreGames.install(context.pathParam("id"));
        context.json(new Answers.Done());
    }

    private void picture(Context context) {
        String id = context.pathParam("id");
        Library known = moreGames.preview(id).orElseGet(() -> libraries.knowing(id));
        Words words = wording.of(context, known.catalogue());
        Proposal proposal = Draft.preset(known.proposal(id), known, words.language());
        cache.answer(
                context,
                known,
                words,
                allowance -> PanelJson.allOf(new SampleMatch(Setup.of(proposal, known.catalogue()), allowance)
                        .thumbnail().stream().toList()));
    }

    private Handler forDraft(DraftAnswer answer) {
        return context -> {
            Words words = wording.of(context);
            Draft draft = Json.read(context.body(), Draft.class);
            Library known = libraries.knowing(draft.base());
            cache.answer(context, known, words, allowance -> answer.of(draft, known, words, allowance));
        };
    }

    private static DraftForm form(Draft draft, Library known, Words words, Allowance allowance) {
        SetupForm form = SetupForm.of(draft.proposal(known, words), known.catalogue(), words, allowance);
        return new DraftForm(Card.of(Listing.of(draft.baseId(), known, words), known, words), form);
    }

    private static Workshop workshop(Draft draft, Library known, Words words, Allowance allowance) {
        Proposal proposal = draft.proposal(known, words);
        DraftForm form = form(draft, known, words, allowance);
        return new Workshop(
                form.base(),
                form.form(),
                Lists.transform(PieceTable.allOf(proposal, known.catalogue(), words), PieceTableJson::of),
                FormulaField.allOf(proposal, known.catalogue(), words));
    }

    private static List<PanelJson> afterPlacement(Draft draft, Library known, Words words, Allowance allowance) {
        return PanelJson.allOf(new SampleMatch(setupOf(draft, known, words), allowance).afterPlacement());
    }

    private static List<GuideStep> guide(Draft draft, Library known, Words words, Allowance allowance) {
        Setup setup = setupOf(draft, known, words);
        Setup usual =
                Setup.of(Draft.preset(Proposal.of(setup.game().id()), known, words.language()), known.catalogue());
        return Guide.to(setup, usual, known.catalogue(), allowance).stream()
                .map(step -> new GuideStep(
                        step.text(), PanelJson.allOf(step.picture().stream().toList()), step.changed()))
                .toList();
    }

    private static BlankJson blank(Draft draft, Library known, Words words, Allowance allowance) {
        Setup setup = setupOf(draft, known, words);
        PrintableSheet blank = PrintableSheet.of(setup);
        return new BlankJson(
                setup.agreed().name(),
                setup.explain(),
                PanelJson.allOf(blank.panels(), blank.opening()),
                PromptJson.allOf(blank.opening()),
                blank.copies());
    }

    private static Setup setupOf(Draft draft, Library known, Words words) {
        return FormErrors.check(draft.proposal(known, words), known.catalogue());
    }
}
