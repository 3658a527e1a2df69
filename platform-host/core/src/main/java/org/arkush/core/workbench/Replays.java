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

/** Replays the author's matches on the newly loaded rules, as far as their moves are still legal. */
@Singleton
final class Replays {
    private static final int MAX_MATCHES = 10;

    private final Matches matches;
    private final MatchFactory factory;
    private final VariantFolder variants;
    private final Map<String, Choices> choices = new HashMap<>();
    private final Map<String, Truncation> truncations = new HashMap<>();

    /**
     * What the author chose at set-up: a game or variant, and the changes to it. Everything else comes from the file.
     */
    private record Choices(String base, Set<String> added, Set<String> dropped, Map<String, String> settings) {
        static Choices of(Proposal played, String base, Library library) {
            Set<String> usual = library.proposal(base).rules();
            Choices rules = new Choices(
                    base,
                    Set.copyOf(Sets.difference(played.rules(), usual)),
                    Set.copyOf(Sets.difference(usual, played.rules())),
                    Map.of());
            Map<String, String> defaults = rules.defaultsIn(library).settings();
            return new Choices(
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
     * All the moves of a match whose replay stopped early. A later save tries them again, unless other moves were
     * played meanwhile.
     */
    private record Truncation(List<MatchRecord.Line> all, int kept) {}

    @Inject
    Replays(Matches matches, MatchFactory factory, VariantFolder variants) {
        this.matches = matches;
        this.factory = factory;
        this.variants = variants;
    }

    /**
     * Records the set-ups of new matches. Call it before reloading, while their games and variants are still loaded.
     */
    void recordSetups(List<Playable> offered) {
        Library library = variants.library();
        for (MatchSummary match : matches.listFor(Person.OPERATOR, MAX_MATCHES)) {
            Proposal played = match.header().proposal();
            String base = offered.stream()
                    .map(Playable::base)
                    .filter(id -> library.has(id) && library.proposal(id).name().equals(played.name()))
                    .findFirst()
                    .orElse(played.game());
            try {
                choices.computeIfAbsent(match.header().id(), id -> Choices.of(played, base, library));
            } catch (Refusal noDefaults) {
                choices.put(
                        match.header().id(), new Choices(played.game(), played.rules(), Set.of(), played.settings()));
            }
        }
    }

    /** Replays the matches, and returns the reason for each that could not be replayed in full. */
    List<Text> replayAll() {
        return matches.listFor(Person.OPERATOR, MAX_MATCHES).stream()
                .filter(match -> choices.containsKey(match.header().id()))
                .flatMap(match -> replay(match).stream())
                .toList();
    }

    private Optional<Text> replay(MatchSummary match) {
        String id = match.header().id();
        List<MatchRecord.Line> stored =
                matches.record(match.header(), match.participants()).moves();
        List<MatchRecord.Line> lines = Optional.ofNullable(truncations.get(id))
                .filter(truncation -> truncation.kept() == stored.size())
                .map(Truncation::all)
                .orElse(stored);
        try {
            MatchFactory.Reworked result =
                    factory.rework(match, requireNonNull(choices.get(id)).in(variants.library()), lines);
            truncations.put(id, new Truncation(lines, result.moves()));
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
