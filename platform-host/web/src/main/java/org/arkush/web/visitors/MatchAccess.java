package org.arkush.web.visitors;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Matches;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.threads.Waits;
import org.arkush.web.http.Denial;
import org.arkush.web.http.RequestWords;

/** Opens matches for those who take part in them. */
@Singleton
public final class MatchAccess {

    private static final int MOST_KEPT = 256;

    private final Matches matches;
    private final Visitors visitors;
    /** Holds a match in memory between the requests of a client that has no socket. */
    private final Cache<String, Match> recent;

    @Inject
    MatchAccess(Matches matches, Visitors visitors, Waits waits) {
        this.visitors = visitors;
        this.recent = CacheBuilder.newBuilder()
                .maximumSize(MOST_KEPT)
                .expireAfterWrite(waits.idleMatch())
                .build();
        this.matches = matches;
    }

    /** The match that the request's path names. */
    public Visit open(Context request) {
        Visitor visitor = visitors.of(request);
        Visit visit = new Visit(visitor, open(request.pathParam("id"), visitor));
        RequestWords.nameSeats(request, visit::nameOf);
        return visit;
    }

    /** Another's match is as good as absent. */
    public Match open(String id, Visitor visitor) {
        return open(matches.find(id)
                .filter(stored -> stored.participants().partOf(visitor.person()).isPresent())
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.no-match")));
    }

    public Match open(MatchSummary stored) {
        return keep(matches.open(stored));
    }

    public Match keep(Match match) {
        recent.put(match.header().id(), match);
        return match;
    }

    public void releaseIdle() {
        recent.cleanUp();
    }
}
