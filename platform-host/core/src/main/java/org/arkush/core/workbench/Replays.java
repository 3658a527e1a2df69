package org.arkush.core.workbench;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.installing.Playable;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.ProposalResolver;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;

/** Plays the author's matches again on what has just been loaded, as far as their moves still go. */
@Singleton
final class Replays {
    private static final int MOST_MATCHES = 10;

    private final Matches matches;
    private final MatchFactory factory;
    private final VariantFolder variants;
    private final Map<String, Wish> wishes = new HashMap<>();
    private final Map<String, Cut> cuts = new HashMap<>();

    /**
     * What the author chose at set-up, so that everything else can follow the file: a game or a variant, and the
     * changes to it.
     */
    private record Wish(String base, Set<String> added, Set<String> dropped, Map<String, String> settings) {
        static Wish behind(Proposal played, String base, Library library) {
            Set<String> usual = library.proposal(base).rules();
            Wish rules = new Wish(
                    base,
                    Set.copyOf(Sets.difference(played.rules(), usual)),
                    Set.copyOf(Sets.difference(usual, played.rules())),
                    Map.of());
            Map<String, String> defaults = rules.defaultsIn(library).settings();
            return new Wish(
                    base,
                    rules.added(),
                    rules.dropped(),
                    Map.copyOf(Maps.filterEntries(
                            played.settings(), set -> !set.getValue().equals(defaults.get(set.getKey())))));
        }

        Proposal in(Library library) {
            Proposal defaults = defaultsIn(library);
            ProposalResolver options = new ProposalResolver(defaults.with(List.of(), settings), library.catalogue());
            return defaults.with(List.of(), Maps.filterKeys(settings, key -> isKnown(key, options)));
        }

        private static boolean isKnown(String key, ProposalResolver options) {
            try {
                options.setting(key);
                return true;
            } catch (Refusal gone) {
                return false;
            }
        }

        private Proposal defaultsIn(Library library) {
            Proposal proposal = library.proposal(base).with(added, Map.of());
            for (String rule : dropped) {
                proposal = proposal.withoutRule(rule);
            }
            return Setup.of(proposal, library.catalogue()).agreed();
        }
    }

    /**
     * The moves of a match that was cut short. They come back with a later save, unless others were played meanwhile.
     */
    private record Cut(List<MatchRecord.Line> all, int kept) {}

    @Inject
    Replays(Matches matches, MatchFactory factory, VariantFolder variants) {
        this.matches = matches;
        this.factory = factory;
        this.variants = variants;
    }

    /** Takes note of the new matches' set-ups, while what they were made from is still loaded. */
    void note(List<Playable> offered) {
        Library library = variants.library();
        for (MatchSummary match : matches.listFor(Person.OPERATOR, MOST_MATCHES)) {
            Proposal played = match.header().proposal();
            String base = offered.stream()
                    .map(Playable::base)
                    .filter(id -> library.has(id) && library.proposal(id).name().equals(played.name()))
                    .findFirst()
                    .orElse(played.game());
            try {
                wishes.computeIfAbsent(match.header().id(), id -> Wish.behind(played, base, library));
            } catch (Refusal noDefaults) {
                wishes.put(match.header().id(), new Wish(played.game(), played.rules(), Set.of(), played.settings()));
            }
        }
    }

    /** Says of each match that did not come back whole why not. */
    List<Text> replayAll() {
        return matches.listFor(Person.OPERATOR, MOST_MATCHES).stream()
                .filter(match -> wishes.containsKey(match.header().id()))
                .flatMap(match -> replay(match).stream())
                .toList();
    }

    private Optional<Text> replay(MatchSummary match) {
        String id = match.header().id();
        List<MatchRecord.Line> stored =
                matches.record(match.header(), match.participants()).moves();
        List<MatchRecord.Line> lines = Optional.ofNullable(cuts.get(id))
                .filter(cut -> cut.kept() == stored.size())
                .map(Cut::all)
                .orElse(stored);
        try {
            MatchFactory.Reworked result =
                    factory.rework(match, requireNonNull(wishes.get(id)).in(variants.library()), lines);
            cuts.put(id, new Cut(lines, result.moves()));
            return result.stoppedBy()
                    .map(reason -> Text.of(
                            "workbench.cut",
                            result.moves(),
                            lines.size(),
                            lines.get(result.moves()).move().toString(),
                            reason));
        } catch (Refusal refusal) {
            return Optional.of(Text.of("workbench.cannot-start", refusal.reason()));
        }
    }
}
