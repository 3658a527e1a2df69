package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.library.GuestVariants;
import org.arkush.core.library.Libraries;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.people.Person;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantDifferences;
import org.arkush.engine.variants.VariantDifferences.Difference;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.variants.VariantWriter;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.http.JsonAnswers;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;
import org.arkush.web.network.LinkAddresses;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/** Writing, sharing, opening, saving and deleting variants. A variant is data, and none of this installs or runs new code. */
record VariantRoutes(
        Visitors visitors,
        RequestWords wording,
        CostlyWork costly,
        VariantFolder folder,
        Libraries libraries,
        GuestVariants guests,
        Limits limits,
        LinkAddresses addresses) {

    private enum Taken {
        NO,
        OWN,
        INSTALLED
    }

    /** What would happen if a variant were saved. */
    private record Inspection(
            String id,
            Text name,
            String description,
            List<Text> explanation,
            Taken taken,
            List<Difference> changes,
            FullDraft draft) {}

    private record WrittenVariant(String fileName, String text, String line) {}

    /** The link holds the whole variant, so a large one has no QR code. */
    private record VariantLink(
            String url, LinkAddresses.Range reach, @Nullable QrCode qr) {}

    @Inject
    VariantRoutes {}

    void addTo(RoutesConfig routes) {
        routes.post("/api/variant-files", this::write);
        routes.post("/api/variant-links", this::link);
        routes.post("/api/variant-inspections", this::inspect);
        routes.post("/api/variants", this::save);
        routes.delete("/api/variants/{id}", this::delete);
        routes.post("/api/guest-variants", limits.asNewMatch(this::saveForGuest));
        routes.delete("/api/guest-variants/{id}", this::deleteForGuest);
    }

    private void write(Context context) {
        context.json(written(context));
    }

    private void link(Context context) {
        LinkAddresses.Address address = addresses.addressFor(context);
        String url = address.url() + "#/variant/" + written(context).line();
        context.json(
                new VariantLink(url, address.range(), url.length() <= QrCode.LONGEST_TEXT ? QrCode.of(url) : null));
    }

    private WrittenVariant written(Context context) {
        Draft draft = Json.read(context.body(), Draft.class);
        Words words = wording.of(context);
        return costly.run(context, allowance -> written(draft, words));
    }

    private WrittenVariant written(Draft draft, Words words) {
        Library library = libraries.knowing(draft.base());
        Variant variant = draft.variant(library, words);
        String toml = VariantWriter.write(variant, library.catalogue());
        // The file is read back first, so that nobody is given one that cannot be opened.
        VariantFile.read(new TextFile("", toml));
        return new WrittenVariant(variant.id() + ".toml", toml, VariantLine.encode(toml));
    }

    private void inspect(Context context) throws IOException {
        Words words = wording.of(context);
        Function<Library, Variant> sent = uploaded(context);
        Optional<Person> guest =
                isSet(context, "guest") ? Optional.of(visitors.of(context).person()) : Optional.empty();
        JsonAnswers.stream(context, costly.run(context, allowance -> inspection(sent, guest, words)), words);
    }

    private Inspection inspection(Function<Library, Variant> sent, Optional<Person> guest, Words words) {
        Library library = guest.map(guests::libraryOf).orElseGet(folder::library);
        Variant variant = sent.apply(library);
        String id = variant.id();
        Optional<String> own = guest.isPresent()
                ? GuestVariants.baseOf(id, library)
                : library.ownFile(id).map(file -> id);
        List<Difference> changes = Optional.ofNullable(library.variantsByKey().get(own.orElse(id)))
                .map(existing -> VariantDifferences.between(existing, variant, library.catalogue()))
                .orElse(List.of());
        Taken taken = own.isPresent() ? Taken.OWN : library.has(id) ? Taken.INSTALLED : Taken.NO;
        return new Inspection(
                id,
                variant.proposal().name(),
                words.say(variant.description()),
                Setup.of(variant.proposal(), library.catalogue()).explain(),
                taken,
                changes,
                FullDraft.of(variant, words));
    }

    private void save(Context context) {
        visitors.of(context).requireOperator();
        String id = folder.save(uploaded(context).apply(folder.library()), isSet(context, "replace"));
        context.status(HttpStatus.CREATED).json(new Answers.Created(id));
    }

    private void delete(Context context) {
        visitors.of(context).requireOperator();
        folder.remove(context.pathParam("id"));
        context.json(new Answers.Done());
    }

    private void saveForGuest(Context context) {
        Person guest = visitors.of(context).person();
        Function<Library, Variant> sent = uploaded(context);
        boolean replace = isSet(context, "replace");
        String base = costly.run(context, allowance -> guests.save(guest, sent.apply(folder.library()), replace));
        context.status(HttpStatus.CREATED).json(new Answers.Created(base));
    }

    private void deleteForGuest(Context context) {
        guests.remove(visitors.of(context).person(), Typed.keyword(context.pathParam("id")));
        context.json(new Answers.Done());
    }

    private static boolean isSet(Context context, String flag) {
        return "true".equals(context.queryParam(flag));
    }

    /** The body is a file's own bytes, or a pasted line. */
    private static Function<Library, Variant> uploaded(Context context) {
        String name = Typed.tidy(Objects.toString(context.queryParam("name"), "variant.toml"));
        byte[] body = context.bodyAsBytes();
        return library -> library.resolve(
                VariantFile.read(VariantLine.unpack(TextFile.decode(name, body, VariantFile.MOST_BYTES))));
    }
}
