package org.arkush.web.visitors;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.function.BooleanSupplier;
import org.arkush.core.live.Autoplay;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Matches;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.threads.Waits;
import org.arkush.core.work.Requester;
import org.arkush.web.http.Denial;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;

/** Opens matches for those who take part in them. */
@Singleton
public final class MatchAccess {
    private static final int MOST_KEPT = 256;

    /** Holds a match in memory between the requests of a client that has no socket, unless memory is short. */
    private final Cache<String, Match> recent;

    private final Matches matches;
    private final Visitors visitors;
    private final Limits limits;
    private final CostlyWork costly;
    private final Autoplay autoplay;

    @Inject
    MatchAccess(Matches matches, Visitors visitors, Limits limits, CostlyWork costly, Autoplay autoplay, Waits waits) {
        this.recent = CacheBuilder.newBuilder()
                .maximumSize(MOST_KEPT)
                .expireAfterWrite(waits.idleMatch())
                .softValues()
                .build();
        this.matches = matches;
        this.visitors = visitors;
        this.limits = limits;
        this.costly = costly;
        this.autoplay = autoplay;
    }

    /** The match that the request's path names. */
    public Visit open(Context request) {
        Visitor visitor = visitors.of(request);
        Visit visit = new Visit(visitor, open(request, find(request.pathParam("id"), visitor)));
        RequestWords.speakOf(request, visit.match(), visit::nameOf);
        return visit;
    }

    public Match open(Context request, MatchSummary stored) {
        return keep(
                limits.requesterOf(request),
                matches.opensCheaply(stored)
                        ? matches.open(stored)
                        : costly.run(request, allowance -> matches.open(stored)));
    }

    /** Opens a match for a socket. A replay that is still queued is cancelled once {@code gone} is true. */
    public Match open(String id, Visitor visitor, Requester requester, BooleanSupplier gone) {
        MatchSummary stored = find(id, visitor);
        return keep(
                requester,
                matches.opensCheaply(stored)
                        ? matches.open(stored)
                        : costly.run(requester, gone, allowance -> matches.open(stored)));
    }

    public Match keep(Requester requester, Match match) {
        recent.put(match.header().id(), match);
        autoplay.chargeTo(requester, match);
        return match;
    }

    public void releaseIdle() {
        recent.cleanUp();
    }

    /** Somebody else's match is reported as not found, so that its existence stays private. */
    public MatchSummary find(String id, Visitor visitor) {
        return matches.find(id)
                .filter(stored -> stored.participants().partOf(visitor.person()).isPresent())
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.no-match"));
    }
}
