package org.arkush.core.gallery;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.options.Option;
import org.arkush.core.installing.Playable;
import org.arkush.core.library.Libraries;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;

/** How an entry is played on this server. A variant has a base of its own, and Java is played through its plugin. */
public record Exhibits(Libraries libraries, Provider<Library> installed) {
    @Inject
    public Exhibits {}

    /** A draft's base and house rules. */
    public record Start(String base, List<String> rules) {}

    /** An entry's set-up beside that of the usual game, under the same presets. */
    public record Exhibit(Setup setup, Proposal usual, Catalogue catalogue) {
        /**
         * The sentences of its rules that the usual game lacks. One that only quotes a usual sentence, to warn of
         * exceptions, is no news. No sentence tells the number of players, and a game may leave other options untold.
         */
        public List<Text> differences() {
            Setup plain = Setup.of(usual, catalogue);
            List<Text> known = plain.explain();
            List<Text> sentences = Immutables.only(
                    setup.explain(),
                    sentence -> !known.contains(sentence) && Collections.disjoint(sentence.arguments(), known));
            List<Text> options = plain.settings().stream()
                    .filter(option -> sentences.isEmpty() || option.key().equals(Setting.PLAYERS))
                    .filter(option -> !valueOf(option, setup).equals(valueOf(option, plain)))
                    .map(option -> Text.of("setup.own-value", option.name(), option.inWords(valueOf(option, setup))))
                    .toList();
            return Immutables.joined(options, sentences);
        }

        private static String valueOf(Setting<?> option, Setup setup) {
            return setup.agreed().settings().getOrDefault(option.key(), option.standard());
        }
    }

    /** It is empty for a removed variant, and for Java that is not approved or not installed here. */
    public Optional<Start> startOf(GalleryEntry entry) {
        if (!entry.isCode()) {
            return entry.state() == GalleryEntry.State.REMOVED
                    ? Optional.empty()
                    : Optional.of(new Start(Gallery.baseOf(entry), List.of()));
        }
        return entry.label()
                .plugin()
                .filter(plugin -> entry.isApproved())
                .flatMap(plugin ->
                        Playable.from(plugin, installed.get()).stream().findFirst())
                .map(playable ->
                        new Start(playable.base(), playable.rule().stream().toList()));
    }

    public Start requireStart(GalleryEntry entry) {
        return startOf(entry).orElseThrow(() -> new Refusal("gallery.not-playable"));
    }

    public Library libraryFor(Start start) {
        return libraries.knowing(start.base());
    }

    public static Exhibit exhibit(Start start, Library library, List<Option.Occasion> occasions) {
        Catalogue catalogue = library.catalogue();
        Proposal proposal = library.proposal(start.base()).with(start.rules(), Map.of());
        return new Exhibit(
                Setup.of(Setup.preset(proposal, catalogue, occasions), catalogue),
                Setup.preset(Proposal.of(proposal.game()), catalogue, occasions),
                catalogue);
    }
}
