package org.arkush.core.matches;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.arkush.api.Refusal;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.NeededJars;
import org.arkush.core.plugins.StartedJars;
import org.arkush.core.plugins.UsedJars;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.StoredMove;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Setup;

/**
 * Chooses the plugins that a saved match is replayed with. It takes the first of these that works:
 *
 * <ol>
 *   <li>the installed ones, if they are the match's own, or if it is unfinished and they replay it exactly;
 *   <li>the match's own, from the kept jars;
 *   <li>the installed ones, if the match's own are lost and these give the same events and result.
 * </ol>
 */
public final class MatchPlugins {
    private final Provider<Catalogue> installed;
    private final LoadedPlugins loaded;
    private final NeededJars needed;
    private final MatchStore store;

    /**
     * The plugins that were chosen for a match.
     *
     * @param installed the installed plugins at the time, since the choice holds only until they change
     */
    record Choice(PlayedWith inUse, Catalogue installed) {
        /** Whether the header names these jars. */
        boolean isFor(MatchHeader header) {
            return inUse.jars().equals(header.playedWith().jars());
        }
    }

    @Inject
    MatchPlugins(Provider<Catalogue> installed, LoadedPlugins loaded, NeededJars needed, MatchStore store) {
        this.installed = installed;
        this.loaded = loaded;
        this.needed = needed;
        this.store = store;
    }

    /** What a new match is played with. */
    public Catalogue installed() {
        return installed.get();
    }

    /** The plugins to store in the header of a match with this set-up and these players. */
    public PlayedWith usedBy(Setup setup, List<Player> players, Catalogue catalogue) {
        return new PlayedWith(
                setup.plugins(), Optional.of(usedJars(setup, catalogue).forMatch(players)));
    }

    /** The jars that the match names, or is likeliest to have been played with. No plugin is loaded for this. */
    Map<String, String> jarsOf(MatchHeader header) {
        return needed.of(header.playedWith()).stream().findFirst().orElse(Map.of());
    }

    /** Keeps the jars of a match that has just been stored. */
    public void keepFor(MatchHeader header) {
        needed.keepFor(header.playedWith());
    }

    /** Whether the match would be played with these plugins if they were the installed ones. */
    public boolean follows(Catalogue catalogue, MatchSummary match) {
        return replayOnInstalled(
                        catalogue, match, store.movesAfter(match.header().id(), 0))
                .isPresent();
    }

    /** Replays the match from its start. If no plugins can, it refuses with the reason and changes nothing. */
    MatchState replay(MatchSummary seen) {
        String id = seen.header().id();
        List<StoredMove> moves = store.movesAfter(id, 0);
        // A move that came meanwhile may have been made with other plugins.
        MatchSummary match =
                moves.size() == seen.moves() ? seen : store.find(id).orElseThrow(Match.Expired::new);
        Catalogue current = installed.get();
        Progress progress =
                replayOnInstalled(current, match, moves).orElseGet(() -> replayOnKept(match, moves, current));
        PlayedWith inUse = usedBy(progress.referee().setup(), match.header().players(), progress.catalogue());
        return new MatchState(match.header(), match.participants(), progress, new Choice(inUse, current));
    }

    private Optional<Progress> replayOnInstalled(Catalogue current, MatchSummary match, List<StoredMove> moves) {
        MatchHeader header = match.header();
        try {
            Progress start = Progress.atStart(header, current);
            Setup setup = start.referee().setup();
            if (areTheStoredJars(usedJars(setup, current), header)) {
                return Optional.of(start.replaying(moves, header));
            } else if (match.status().isOver() || !idsOf(setup.plugins()).equals(idsOf(header.plugins()))) {
                return Optional.empty();
            }
            return Optional.of(start.replayingExactly(moves, header))
                    .filter(progress -> hasStoredStatus(progress, match));
        } catch (Refusal unfit) {
            return Optional.empty();
        }
    }

    /** True too if the match names no jars and none can be guessed. */
    private boolean areTheStoredJars(UsedJars used, MatchHeader header) {
        return needed.of(header.playedWith()).stream()
                .findFirst()
                .map(own -> used.started().include(own)
                        && own.entrySet().containsAll(used.forRules().entrySet()))
                .orElse(true);
    }

    private Progress replayOnKept(MatchSummary match, List<StoredMove> moves, Catalogue current) {
        MatchHeader header = match.header();
        StartedJars running = loaded.jarsOf(current);
        List<Refusal> refusals = new ArrayList<>();
        for (Map<String, String> own : needed.of(header.playedWith())) {
            Optional<Catalogue> kept = own.equals(running.hashes()) ? Optional.empty() : loaded.withOnly(own);
            Optional<Progress> replayed = kept.flatMap(catalogue -> tryReplay(catalogue, header, moves, refusals));
            if (replayed.isPresent()) {
                return replayed.get();
            }
        }
        Progress progress = tryReplay(current, header, moves, refusals).orElseThrow(() -> refusals.get(0));
        if (!hasStoredStatus(progress, match)) {
            throw new Refusal("match.plays-differently", header.id(), moves.size(), header.plugins());
        }
        return progress;
    }

    /** Events alone do not show that the same seats are awaited, or have won. */
    private static boolean hasStoredStatus(Progress progress, MatchSummary match) {
        return progress.log().size() != match.moves()
                || progress.position().status().equals(match.status());
    }

    private static Optional<Progress> tryReplay(
            Catalogue catalogue, MatchHeader header, List<StoredMove> moves, List<Refusal> refusals) {
        try {
            return Optional.of(Progress.atStart(header, catalogue).replaying(moves, header));
        } catch (Refusal refusal) {
            refusals.add(refusal);
            return Optional.empty();
        }
    }

    private UsedJars usedJars(Setup setup, Catalogue catalogue) {
        return new UsedJars(setup, catalogue, loaded.jarsOf(catalogue));
    }

    private static Set<String> idsOf(List<PluginId> plugins) {
        return plugins.stream().map(PluginId::id).collect(Collectors.toSet());
    }
}
