package org.arkush.core.seats;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Status;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchEvents;
import org.arkush.core.matches.MatchIds;
import org.arkush.core.matches.MatchPlugins;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.people.Rematch;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Starts the next match of a series: the same set-up and people, with the next seat to move first. */
public final class Rematches {
    private final Matches matches;
    private final MatchPlugins plugins;
    private final MatchStore store;
    private final MatchEvents events;
    private final MatchIds ids;
    private final Provider<Seed> seeds;

    @Inject
    Rematches(
            Matches matches,
            MatchPlugins plugins,
            MatchStore store,
            MatchEvents events,
            MatchIds ids,
            Provider<Seed> seeds) {
        this.matches = matches;
        this.plugins = plugins;
        this.store = store;
        this.events = events;
        this.ids = ids;
        this.seeds = seeds;
    }

    /**
     * However many ask, on whichever servers, there is one rematch. Its id is agreed first, and then whoever finds no
     * match under that id makes it; so a server that dies in between leaves nothing half done. One that has been deleted
     * cannot be made again, so a new id is agreed.
     */
    public Match after(Match match, Person asking) {
        Part part = match.participants().partOf(asking).orElseThrow();
        if (!(match.progress().position().status() instanceof Status.Over outcome)) {
            throw new Refusal("match.not-over");
        }
        Optional<String> erased = Optional.empty();
        while (true) {
            Participants last = agreeOnRematch(match, part, erased);
            String id = last.rematch().orElseThrow().id();
            Optional<Match> found = findOrCreate(id, match, outcome, last).map(matches::open);
            if (found.isPresent()) {
                Match next = found.get();
                // For whoever came to the last match, or to a seat in it, after this one was made.
                next.revise(now -> Admissions.adding(
                        asking,
                        last.carriedInto(now, part),
                        now,
                        next.progress().log().size()));
                return next;
            }
            erased = Optional.of(id);
        }
    }

    private Participants agreeOnRematch(Match match, Part asker, Optional<String> erased) {
        return match.revise(now -> {
            if (now.rematch().isPresent() && !now.rematch().map(Rematch::id).equals(erased)) {
                return now;
            } else if (asker.isWatching()) {
                throw new Refusal("match.only-watching");
            }
            // If it cannot be set up, that is refused before it is announced.
            nextSetup(match, plugins.installed());
            return now.withRematch(ids.next());
        });
    }

    private Optional<MatchSummary> findOrCreate(String id, Match match, Status.Over outcome, Participants last) {
        return store.find(id).or(() -> {
            create(id, match, (Status.Over) last.withoutFreeWinners(outcome), last.forRematch());
            return store.find(id);
        });
    }

    private void create(String id, Match last, Status.Over outcome, Participants participants) {
        Catalogue installed = plugins.installed();
        Setup setup = nextSetup(last, installed);
        List<Player> players = last.header().players();
        MatchHeader header = new MatchHeader(
                id,
                setup.agreed(),
                plugins.usedBy(setup, players, installed),
                players,
                seeds.get(),
                last.header().series().after(outcome));
        if (store.create(
                header,
                participants,
                List.of(),
                new Referee(setup, header.seed()).start().status())) {
            plugins.keepFor(header);
            events.announceRematch(last, id);
        }
    }

    /** A rematch is a new match, and so is played with the installed plugins, whichever the last one has kept. */
    private static Setup nextSetup(Match last, Catalogue installed) {
        MatchHeader header = last.header();
        int first = last.referee().first().number() % header.players().size() + 1;
        try {
            return Setup.ofSaved(
                    header.proposal().with(List.of(), Map.of(Setting.FIRST, Integer.toString(first))), installed);
        } catch (Refusal refusal) {
            List<PluginId> lacking = installed.lacking(header.plugins());
            throw lacking.isEmpty() ? refusal : new Refusal(installed.howToGet(lacking));
        }
    }
}
